import { between, DECK_Y, LANE } from "./measures.js";

const LANE_IN_VIEW_MM = DECK_Y - LANE.stance_y + 1300;
const DECK_IN_VIEW_MM = 1700;

/**
 * A long lens behind the approach, which follows the ball down to the deck. The deck's depth is
 * stretched: in true perspective the four rows of pins would stand within a few pixels.
 */
export class Camera {
  #nearScale;
  #deckScale;
  #deckRow;
  #reachMm;
  #deckStretch;

  /** @param {number} width @param {number} height in CSS pixels @param {number} travel from 0 to 1 */
  constructor(width, height, travel) {
    const size = Math.min(width, height * 1.05);
    const zoom = travel * travel * (3 - 2 * travel);
    this.width = width;
    this.height = height;
    // The near end widens on the way, to keep a ball in the gutter in view.
    this.#nearScale = size / (between(1230, 1100, zoom) + 1100 * zoom * (1 - zoom));
    this.#deckScale = size / between(2750, 1620, zoom);
    this.#deckRow = height * between(0.39, 0.66, zoom);
    this.#reachMm = Math.hypot((1 - travel) * LANE_IN_VIEW_MM, travel * DECK_IN_VIEW_MM);
    /** The place on the lane at the bottom of the picture. */
    this.nearY = DECK_Y - this.#reachMm;
    const rowsPerMm = ((height - this.#deckRow) * this.#deckScale) / this.#nearScale / this.#reachMm;
    this.#deckStretch = (between(0.2, 0.3, zoom) * this.#deckScale) / rowsPerMm;
  }

  /** Pixels to the mm, at a distance down the lane. @param {number} y */
  scale(y) {
    const pastDeck = (y - DECK_Y) * (y > DECK_Y ? this.#deckStretch : 1);
    const shrink = 1 - this.#deckScale / this.#nearScale;
    return this.#deckScale / (1 + (shrink * pastDeck) / this.#reachMm);
  }

  /** @param {number} x @param {number} y @param {number} z @returns {[number, number]} */
  project(x, y, z = 0) {
    const scale = this.scale(y);
    const nearness = (scale - this.#deckScale) / (this.#nearScale - this.#deckScale);
    return [this.width / 2 + x * scale, between(this.#deckRow, this.height, nearness) - z * scale];
  }

  /** The x that a column of the picture shows, at a distance down the lane. @param {number} column @param {number} y */
  xAt(column, y) {
    return (column - this.width / 2) / this.scale(y);
  }
}
