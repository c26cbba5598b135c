/** Has htmx ask at once for an answer that came while the page was away. */

import { whenShownAgain } from "../site/page-restore.js";

whenShownAgain(() => document.body.dispatchEvent(new Event("returned")));
