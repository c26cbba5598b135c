/** The read-only page of a shared link, which polls for new balls. */

import { whenShownAgain } from "../site/page-restore.js";
import { drawCards, POLL_MS, refresh, sheet } from "./sheet.js";

async function catchUp() {
  if (await refresh()) drawCards(sheet.game.seats);
}

drawCards(sheet.game.seats);
whenShownAgain(catchUp);
setInterval(catchUp, POLL_MS);
