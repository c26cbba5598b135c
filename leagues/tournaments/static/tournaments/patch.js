/** Brings part of a page up to date in place, so that its focus, scrolling and open folds are kept. */

/** The reader sets these, and not the server. */
const READERS_OWN = ["open", "checked"];
const SLIDE_MS = 450;

/** @param {Element} part @param {string} html its new contents */
export function patch(part, html) {
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  const focused = document.activeElement;
  const rows = [...part.querySelectorAll("tr[id]")].filter((row) => row instanceof HTMLElement);
  const tops = rows.map((row) => row.offsetTop);
  patchChildren(part, fresh.content);
  // An element loses the focus when its row moves up the board.
  if (focused instanceof HTMLElement && focused !== document.activeElement) {
    focused.focus({ preventScroll: true });
  }
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const drops = rows.map((row, index) => tops[index] - row.offsetTop);
  for (const [index, drop] of drops.entries()) {
    const from = { transform: `translateY(${drop}px)`, offset: 0 };
    if (drop) rows[index].animate([from], { duration: SLIDE_MS, easing: "ease-out" });
  }
}

/** Nodes with the same key stand for the same thing. @param {Node} node */
function keyOf(node) {
  return `${node.nodeName}#${node instanceof Element ? node.getAttribute("id") : ""}`;
}

/** @param {Element} parent @param {Node} model */
function patchChildren(parent, model) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    if (!spare.get(keyOf(node))?.push(node)) spare.set(keyOf(node), [node]);
  }
  const wanted = [...model.childNodes].map((node) => {
    const kept = spare.get(keyOf(node))?.shift();
    if (kept) patchNode(kept, node);
    return kept ?? node;
  });
  for (const node of [...spare.values()].flat()) node.remove();
  // Moving an element restarts its animations and scrolls it back, so the spaces move round the elements.
  const elements = wanted.filter((node) => node instanceof Element);
  for (const [index, element] of elements.entries()) {
    if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
  }
  /** @type {Node | null} */
  let next = null;
  for (const node of wanted.reverse()) {
    const isInPlace = node.parentNode === parent && node.nextSibling === next;
    if (!(node instanceof Element || isInPlace)) parent.insertBefore(node, next);
    next = node;
  }
}

/** @param {Node} node @param {Node} model */
function patchNode(node, model) {
  if (node.isEqualNode(model)) return;
  if (!(node instanceof Element && model instanceof Element)) {
    node.nodeValue = model.nodeValue;
    return;
  }
  for (const name of new Set([...node.getAttributeNames(), ...model.getAttributeNames()])) {
    const value = model.getAttribute(name);
    if (READERS_OWN.includes(name) || value === node.getAttribute(name)) continue;
    if (value === null) node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
  patchChildren(node, model);
}
