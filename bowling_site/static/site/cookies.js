/** The cookies that scripts share with the server. */

/** @param {string} name */
export function readCookie(name) {
  const pair = document.cookie.split("; ").find((each) => each.startsWith(`${name}=`));
  return pair?.slice(name.length + 1) ?? "";
}

/** Read at the moment of sending, since signing in again in another tab changes it. */
export function csrfToken() {
  return readCookie("csrftoken");
}
