/** When a challenge's page is shown again, makes htmx check at once whether it has been answered. */

import { whenShownAgain } from "../site/page-restore.js";

whenShownAgain(() => document.body.dispatchEvent(new Event("returned")));
