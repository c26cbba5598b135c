export { keepingFocus } from "./controls.js";
