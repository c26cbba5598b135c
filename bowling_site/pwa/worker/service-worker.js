/** Shows pushes, and a page for when there is no network. It keeps no game code, so none can go stale. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const OFFLINE_PAGE = "/offline";
const OFFLINE_STYLE = "/static/site/offline.css";

worker.addEventListener("install", (event) => {
  worker.skipWaiting();
  event.waitUntil(caches.open("offline").then((cache) => cache.addAll([OFFLINE_PAGE, OFFLINE_STYLE])));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate" && request.method === "GET") {
    event.respondWith(fetchOr(request, OFFLINE_PAGE));
  } else if (request.url.endsWith(OFFLINE_STYLE)) {
    event.respondWith(fetchOr(request, OFFLINE_STYLE));
  }
});

worker.addEventListener("push", (event) => {
  const { text, path, topic } = event.data?.json() ?? {};
  // With renotify, a notice that replaces an unread one on its topic is still heard.
  const options = { body: text, tag: topic, renotify: true, data: path, icon: "/static/site/icon-192.png" };
  event.waitUntil(worker.registration.showNotification("Second Arrow", options));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(new URL(event.notification.data, worker.origin).href));
});

/** @param {Request} request @param {string} keptPath */
function fetchOr(request, keptPath) {
  return fetch(request).catch(async () => (await caches.match(keptPath)) ?? Response.error());
}

/** Show a page, in the tab that already has it if one does. @param {string} url */
async function show(url) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (tabs.find((tab) => tab.url === url)?.focus() ?? worker.clients.openWindow(url));
}
