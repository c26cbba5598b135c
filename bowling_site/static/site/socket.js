/** A socket for a page that only needs to hear that it is stale. */

const RECONNECT_MS = 5000;

/**
 * Listen for as long as the page is open, on a new socket whenever one is lost.
 * @param {string} path
 * @param {Partial<Pick<WebSocket, "onopen" | "onmessage">>} listeners
 */
export function reconnectingSocket(path, listeners) {
  const socket = Object.assign(new WebSocket(location.origin.replace("http", "ws") + path), listeners);
  // At random, so that a restarted server is not met by every page at once.
  const waitMs = RECONNECT_MS * (0.5 + Math.random());
  socket.onclose = () => setTimeout(() => reconnectingSocket(path, listeners), waitMs);
}
