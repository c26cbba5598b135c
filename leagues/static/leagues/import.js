/** Previews the sheet again after each answer, and says so when it could not be sent. */

const form = document.querySelector("#import");
const notSent = document.querySelector("#not-sent");

form?.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement) form.dispatchEvent(new Event("answered"));
});

// Answers belong to one file. And a browser sees no change in a corrected file of the same name.
form?.querySelector("[type=file]")?.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLInputElement) target.value = "";
  form.querySelector("#preview")?.replaceChildren();
});

// A file can also be dropped on the field. This runs before it is sent.
form?.addEventListener(
  "change",
  ({ target }) => {
    if (target instanceof HTMLInputElement && target.files) form.querySelector("#preview")?.replaceChildren();
  },
  { capture: true },
);

form?.addEventListener("htmx:beforeRequest", () => notSent?.toggleAttribute("hidden", true));
for (const failure of ["htmx:responseError", "htmx:sendError"]) {
  form?.addEventListener(failure, () => notSent?.toggleAttribute("hidden", false));
}
