/** The queue of changes. Each waits in the phone's storage until the server has answered it. */

import { newRequestId, request } from "../site/api.js";
import { query, say, write } from "../site/dom.js";
import { takeIfNewer } from "./sheet.js";

/** @import {FrameChange} from "../site/api-types" */
/** @import {Change} from "./types" */

const SIGNED_OUT = [401, 403];
const TOO_OFTEN = 429;

const url = query("#pad").dataset.changes ?? "";
let isSending = false;

/** The queue, read from storage each time, since two tabs share it. @returns {FrameChange[]} */
export function unsent() {
  return JSON.parse(localStorage.getItem(url) ?? "[]");
}

/** @param {Change} change */
export function enqueue(change) {
  store([...unsent(), { ...change, request_id: newRequestId() }]);
}

/** Send the changes in order, until one is not answered. @param {(note: string) => void} answered */
export async function send(answered) {
  if (isSending) return;
  isSending = true;
  try {
    for (let [change] = unsent(); change; [change] = unsent()) {
      const answer = await post(change);
      if (typeof answer === "string") return write(query("#signal"), say(answer, { count: unsent().length }));
      store(unsent().filter((other) => other.request_id !== change.request_id));
      answered(answer.note);
    }
    write(query("#signal"), "");
  } finally {
    isSending = false;
  }
}

/** Post a change. Returns the server's note or refusal, or else why to wait. @param {Change} change */
async function post(change) {
  try {
    const response = await request(url, change);
    if (SIGNED_OUT.includes(response.status)) return "signed-out";
    if (response.status >= 500 || response.status === TOO_OFTEN) return "offline";
    const answer = await response.json();
    if (response.ok) takeIfNewer(answer);
    return { note: String(response.ok ? answer.note : answer.detail) };
  } catch {
    return "offline";
  }
}

/** @param {object[]} changes */
function store(changes) {
  if (changes.length) localStorage.setItem(url, JSON.stringify(changes));
  else localStorage.removeItem(url);
}
