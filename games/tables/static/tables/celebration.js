/** Plays a tune and throws confetti for a feat, such as a strike. The server says which balls are feats. */

import { query, say } from "../site/dom.js";
import { reducedMotion } from "./page.js";
import { playTune } from "./sound.js";

const CONFETTI = { strike: 18, conversion: 36, turkey: 54, perfect: 140 };

/** @param {keyof typeof CONFETTI} feat */
export function celebrate(feat) {
  playTune(feat);
  if (feat !== "strike") {
    query("#callout").textContent = say(feat);
    query("#calls > :last-child").append(` ${say(feat)}`);
  }
  showerWithConfetti(feat);
}

/** Celebrate winning a tournament, as grandly as a perfect game. */
export function celebrateTriumph() {
  playTune("perfect");
  showerWithConfetti("perfect");
}

/** @param {keyof typeof CONFETTI} feat */
function showerWithConfetti(feat) {
  if (reducedMotion.matches || document.hidden) return;
  for (let scrap = 0; scrap < CONFETTI[feat]; scrap++) tossConfetti(feat === "perfect" ? 3500 : 1100);
}

/** @param {number} maxMs */
function tossConfetti(maxMs) {
  const scrap = query(".alley").appendChild(document.createElement("i"));
  scrap.className = "confetti";
  const [angle, reach] = [Math.random() * 2 * Math.PI, 20 + Math.random() * 40];
  const translate = `${Math.cos(angle) * reach}cqw ${Math.sin(angle) * reach}cqh`;
  const flight = scrap.animate(
    [
      { opacity: 1, offset: 0.7 },
      { translate, rotate: `${angle * 3}rad`, opacity: 0 },
    ],
    {
      duration: maxMs * (0.6 + 0.4 * Math.random()),
      easing: "ease-out",
    },
  );
  flight.onfinish = () => scrap.remove();
}
