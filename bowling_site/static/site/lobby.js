/** Tells htmx when the lobby's lists are stale. Its own slow poll covers a lost socket. */

const LEAST_GAP_MS = 1500;
const RECONNECT_MS = 5000;

const lists = /** @type {HTMLElement} */ (document.getElementById("lists"));
let lastFetchedMs = -Infinity;
let fetchIsDue = false;

/** htmx's own throttle would drop the last change of a burst, which is the one that must show. */
function refetch() {
  if (fetchIsDue || document.hidden) return;
  fetchIsDue = true;
  setTimeout(
    () => {
      fetchIsDue = false;
      lastFetchedMs = performance.now();
      lists.dispatchEvent(new Event("stale"));
    },
    Math.max(0, lastFetchedMs + LEAST_GAP_MS - performance.now()),
  );
}

function listen() {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/lobby`);
  // Whatever changed before the socket opened was pushed to nobody.
  socket.addEventListener("open", refetch);
  socket.addEventListener("message", refetch);
  // At random, so that a restarted server is not met by every lobby at once.
  socket.addEventListener("close", () => setTimeout(listen, RECONNECT_MS * (0.5 + Math.random())));
}

document.addEventListener("visibilitychange", refetch);
// htmx, a deferred script, starts to listen only once the document has loaded.
window.addEventListener("load", listen);
