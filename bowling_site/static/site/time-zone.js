/** Tells the server the reader's time zone, in which it writes every date and time. */

import { readCookie } from "./cookies.js";

const A_YEAR_S = 365 * 24 * 60 * 60;

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const wasKnown = readCookie("time_zone") === zone;
// biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is withheld over plain HTTP.
document.cookie = `time_zone=${zone}; max-age=${A_YEAR_S}; path=/; samesite=lax`;

// On a first visit, or after a journey, this page was written before the server knew.
const writtenIn = document.querySelector("meta[name=time-zone]")?.getAttribute("content") ?? zone;
const isKnown = readCookie("time_zone") === zone;
if (!wasKnown && isKnown && writtenIn !== zone && document.querySelector("time")) location.reload();
