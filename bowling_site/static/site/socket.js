/** The one way in which a page opens a socket, and opens another when that one is lost. */

import { backoffMs } from "./api.js";

/**
 * @typedef {object} SocketOptions
 * @property {(event: MessageEvent) => void} onmessage
 * @property {() => void} [onopen]
 * @property {() => boolean} [onlost] returns whether to reconnect, which is the default
 * @property {number} [silenceMs] how long without a message makes the socket count as lost
 */

/** @param {string} path @param {SocketOptions} options @param {number} failures since the last message */
export function reconnectingSocket(path, options, failures = 0) {
  const { onmessage, onopen = null, onlost = () => true, silenceMs } = options;
  const socket = new WebSocket(location.origin.replace("http", "ws") + path);
  let silence = silenceMs && setTimeout(lose, silenceMs);
  socket.onopen = onopen;
  socket.onclose = lose;
  socket.onmessage = (event) => {
    failures = 0;
    clearTimeout(silence);
    silence = silenceMs && setTimeout(lose, silenceMs);
    onmessage(event);
  };

  function lose() {
    clearTimeout(silence);
    socket.onclose = socket.onmessage = null;
    socket.close();
    if (onlost()) setTimeout(() => reconnectingSocket(path, options, failures + 1), backoffMs(failures));
  }
}
