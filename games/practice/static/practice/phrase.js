import { write } from "../site/dom.js";

/** Write an element's own `data-phrase`, with its {blanks} filled in. @param {HTMLElement} element @param {Record<string, number>} blanks */
export function writePhrase(element, blanks) {
  const phrase = element.dataset.phrase ?? "";
  write(
    element,
    phrase.replace(/\{(\w+)\}/g, (_, name) => String(blanks[name])),
  );
}
