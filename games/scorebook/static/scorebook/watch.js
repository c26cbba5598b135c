/** The page of a shared link, which follows the game. */

import { drawCards, POLL_MS, refresh, sheet } from "./sheet.js";

drawCards(sheet.game.seats);
setInterval(async () => (await refresh()) && drawCards(sheet.game.seats), POLL_MS);
