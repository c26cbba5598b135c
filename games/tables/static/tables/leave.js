/** The pin diagram: what stands, and in candlepin the wood that lies among it. */

/** @import { Rack } from "./types" */

import { find, part, say } from "../site/dom.js";
import { boardAt, LANE } from "./lane/measures.js";
import { standingIn, woodIn } from "./rack.js";

/** @param {Rack} rack */
export function showLeave(rack) {
  const diagram = part("#leave");
  const [pins, wood] = [standingIn(rack), woodIn(rack)];
  for (const spot of diagram.querySelectorAll("span")) {
    spot.classList.toggle("standing", pins.includes(Number(spot.textContent)));
  }
  find("#wood", SVGPathElement).setAttribute("d", wood.map(stroke).join(""));

  const words = [pins.length > 0 ? say("standing", { pins: pins.join(", ") }) : say("none-standing")];
  const boards = wood.map(([, x]) => Math.round(boardAt(x))).sort((one, other) => one - other);
  if (boards.length > 0) words.push(say("wood-lying", { boards: boards.join(", ") }));
  diagram.ariaLabel = words.join(". ");
}

/** From end to end, in mm from the head pin. @param {import("./types").Wood} wood */
function stroke([, x, y, dx, dy]) {
  const [across, along] = [dx, dy].map((share) => (share / 1000) * LANE.pin_height);
  return `M${x - across / 2} ${LANE.head_pin_y - y + along / 2}l${across} ${-along}`;
}
