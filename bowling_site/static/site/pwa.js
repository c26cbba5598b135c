/** Starts the service worker. A tab needs it only for push; the installed site also for its offline page. */

export async function startWorker() {
  await navigator.serviceWorker.register("/service-worker.js");
  return navigator.serviceWorker.ready;
}

if (isSecureContext && matchMedia("(display-mode: standalone)").matches) startWorker();
