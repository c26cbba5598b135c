/** Clears the preview when another file is chosen, and says so when a file could not be sent. */

import { find, query } from "../site/dom.js";

const form = query("#import");
const file = find("#id_file", HTMLInputElement);
// The preview holds the answers to its questions, which must not be sent with another file.
const clearPreview = () => query("#preview").replaceChildren();

file.addEventListener("change", clearPreview);
file.addEventListener("click", () => {
  // Otherwise a browser sees no change in a corrected file of the same name.
  file.value = "";
  clearPreview();
});
for (const type of ["htmx:beforeRequest", "htmx:responseError", "htmx:sendError"]) {
  form.addEventListener(type, () =>
    query("#not-sent").toggleAttribute("hidden", type === "htmx:beforeRequest"),
  );
}
