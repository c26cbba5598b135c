/** The Settings page. It subscribes this browser to push, and lets a saved Sound setting replace a mute. */

import { find, query, say, write } from "./dom.js";
import { startWorker } from "./pwa.js";
import { forgetMute } from "./sound.js";

const form = find("#start-push", HTMLFormElement);
const status = query("#push-status");

/** @param {ServiceWorkerRegistration} registration */
async function subscribe({ pushManager }) {
  // First, while the click still counts as a gesture.
  if ((await Notification.requestPermission()) !== "granted") return write(status, say("denied"));
  // An old subscription may be for a key that the site no longer has.
  await (await pushManager.getSubscription())?.unsubscribe();
  const options = { userVisibleOnly: true, applicationServerKey: form.dataset.key };
  const { endpoint, keys } = (await pushManager.subscribe(options)).toJSON();
  for (const [name, value] of Object.entries({ endpoint, ...keys })) {
    find(`[name=${name}]`, HTMLInputElement, form).value = value ?? "";
  }
  form.submit();
}

query("#preferences").addEventListener("submit", forgetMute);

if (isSecureContext && "PushManager" in window) {
  const registration = await startWorker();
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    subscribe(registration).catch(() => write(status, say("failed")));
  });
  find("button", HTMLButtonElement, form).disabled = false;
} else {
  write(status, say("unsupported"));
}
