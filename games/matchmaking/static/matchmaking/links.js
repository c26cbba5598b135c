import { part } from "../site/dom.js";

/** The address of a table's page. @param {string} id */
export function tableUrl(id) {
  return String(part("#social").dataset.table).replace("ID", id);
}
