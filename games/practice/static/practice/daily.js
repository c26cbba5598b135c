/** The streak on the page of the leave of the day, which may stay open until that day is over. */

/** @import { Day, PracticeSetup } from "./types" */

import { callApi } from "../site/api.js";
import { part, write } from "../site/dom.js";
import { whenShownAgain } from "../site/page-restore.js";
import { setup } from "../tables/page.js";

const { day, api } = /** @type {PracticeSetup} */ (setup);

/** @param {Day} news @param {boolean} expectsStreak whether a signed-in player would have been sent one */
export function showDay({ today, streak }, expectsStreak) {
  if (day === null) return;
  if (today !== day && part("#new-day").hidden) {
    part("#new-day").hidden = false;
    write(part("#streak"), "");
  }
  if (streak) write(part("#streak"), streak.words);
  else if (expectsStreak && today === day) write(part("#streak"), part("#streak").dataset.signedOut ?? "");
}

async function catchUp() {
  // A failure is already on the page.
  const news = await callApi(`${api}/daily`).catch(() => null);
  // Once the day has turned, the streak's words are about another leave.
  if (news) showDay(news.today === day ? news : { ...news, streak: null }, true);
}

if (day !== null) whenShownAgain(catchUp);
