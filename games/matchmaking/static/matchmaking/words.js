import { find } from "../site/dom.js";

// Added to the table page's own words, where `say` looks.
find("#words", HTMLTemplateElement).content.append(find("#social-words", HTMLTemplateElement).content);

export { say } from "../site/dom.js";
