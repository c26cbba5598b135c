/** Paints a ball, plain or in a look that was won on the tour. The ball is at the origin, with a radius of 1. */

import { withStops } from "./sprites.js";

/**
 * @typedef {object} BallLook
 * @property {string[]} resin its colours, from the lit side to the shaded
 * @property {(context: CanvasRenderingContext2D) => void} [decorate]
 */

/** @type {Record<string, BallLook>} */
const LOOKS = {
  maple: {
    resin: ["#d6f77a", "#4c9e1c", "#215c10", "#0a2406"],
    decorate: (context) => swirls(context, ["#ffd23fcc", "#e8501ccc", "#fff3b099"], 0.09),
  },
  surf: {
    resin: ["#b5fff2", "#12b5b0", "#076a80", "#032a3d"],
    decorate: (context) => swirls(context, ["#ffffffd9", "#0a4f8a99"], 0.16),
  },
  slick: {
    resin: ["#77708f", "#2a2440", "#14111f", "#050409"],
    decorate: (context) => swirls(context, ["#ff4fd8b3", "#3fe6ffb3", "#b6ff4d99"], 0.11),
  },
  racer: { resin: ["#ff8f8f", "#e01b2f", "#8f0c1c", "#3a040b"], decorate: stripes },
  ember: {
    resin: ["#8a4a36", "#42190f", "#220b07", "#0c0302"],
    decorate(context) {
      swirls(context, ["#ff5a1f99"], 0.15);
      swirls(context, ["#ffd23f"], 0.04);
    },
  },
  mirror: { resin: ["#ffffff", "#c3cddd", "#6f7b94", "#252b3d"], decorate: facets },
  galaxy: {
    resin: ["#c48bff", "#5a25b8", "#221066", "#080424"],
    decorate(context) {
      swirls(context, ["#ff6bd633", "#5ad1ff33"], 0.3);
      specks(context, "#ffffff");
    },
  },
  gold: {
    resin: ["#fffbd6", "#ffcb2e", "#b87708", "#4d2e00"],
    decorate: (context) => specks(context, "#fffbe6"),
  },
};
/** Each seat's ball has its own colour, unless its bowler has a look. */
const PLAIN = [212, 345, 152, 275].map((hue) => ({
  resin: [`hsl(${hue} 95% 70%)`, `hsl(${hue} 85% 46%)`, `hsl(${hue} 85% 26%)`, `hsl(${hue} 80% 11%)`],
}));

/** @param {string | undefined} name @returns {BallLook} */
export function lookOf(name, seat = 0) {
  return LOOKS[name ?? ""] ?? PLAIN[seat];
}

/** @param {CanvasRenderingContext2D} context @param {BallLook} look */
export function paintBall(context, { resin, decorate }) {
  const ball = new Path2D();
  ball.arc(0, 0, 1, 0, 2 * Math.PI);
  /** @param {string[]} colours */
  const light = (colours) => {
    context.fillStyle = withStops(context.createRadialGradient(-0.35, -0.45, 0, -0.1, -0.15, 1.25), colours);
    context.fill(ball);
  };
  light(resin);
  if (!decorate) return;
  context.save();
  context.clip(ball);
  decorate(context);
  context.restore();
  // Shaded again, or the decoration would make the ball look flat.
  light(["#0000", "#0000", "#0003", "#000a"]);
}

/** @param {CanvasRenderingContext2D} context @param {string[]} colours @param {number} width */
function swirls(context, colours, width) {
  context.lineWidth = width;
  for (const [index, y] of [-0.85, -0.45, -0.1, 0.3, 0.65, 0.95].entries()) {
    const bend = 0.5 + 0.25 * (index % 3);
    context.beginPath();
    context.moveTo(-1.1, y + 0.35);
    context.bezierCurveTo(-0.3, y - bend, 0.2, y + bend, 1.1, y - 0.45);
    context.strokeStyle = colours[index % colours.length];
    context.stroke();
  }
}

/** @param {CanvasRenderingContext2D} context */
function stripes(context) {
  context.rotate(0.5);
  context.lineWidth = 0.17;
  context.strokeStyle = "#fffaf0";
  for (const halfWidth of [0.28, 0.58]) {
    context.beginPath();
    context.ellipse(0, 0, halfWidth, 1.15, 0, Math.PI / 2, -Math.PI / 2);
    context.stroke();
  }
}

/** @param {CanvasRenderingContext2D} context */
function facets(context) {
  context.lineWidth = 0.035;
  context.strokeStyle = "#252b3d99";
  for (const share of [0.17, 0.5, 0.8]) {
    context.beginPath();
    context.ellipse(0, 0, share, 1, 0, 0, 2 * Math.PI);
    for (const y of [-share, share]) {
      context.moveTo(-1, y);
      context.quadraticCurveTo(0, y + 0.15, 1, y);
    }
    context.stroke();
  }
}

/** Scatter specks evenly, as a sunflower does its seeds. @param {CanvasRenderingContext2D} context @param {string} colour */
function specks(context, colour) {
  const [count, goldenAngle] = [34, 2.4];
  context.fillStyle = colour;
  for (let speck = 0; speck < count; speck++) {
    const [reach, angle] = [Math.sqrt(speck / count), speck * goldenAngle];
    context.beginPath();
    context.arc(reach * Math.cos(angle), reach * Math.sin(angle), speck % 5 ? 0.02 : 0.045, 0, 2 * Math.PI);
    context.fill();
  }
}
