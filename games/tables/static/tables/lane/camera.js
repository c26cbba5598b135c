import { between, DECK_Y, LANE, progress, smooth } from "./measures.js";

const LANE_IN_VIEW_MM = DECK_Y - LANE.stance_y + 1300;
const DECK_IN_VIEW_MM = 1700;
/** A picture that is this many times as high as it is wide gets the longest lens. */
const TALL = 1.45;

/**
 * A long lens behind the approach, which follows the ball down to the deck. The deck's depth is
 * stretched: in true perspective the four rows of pins would stand within a few pixels.
 * The height of a tall picture goes to a longer lane and larger pins, and not to the wall above them.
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
    const zoom = smooth(travel);
    this.width = width;
    this.height = height;
    /** From 0 for a square or wide picture, to 1 for a tall one. */
    this.tallness = progress(height / width, 1, TALL);
    // The near end widens on the way, to keep a ball in the gutter in view.
    this.#nearScale = size / (between(1230, 1100, zoom) + 1100 * zoom * (1 - zoom));
    this.#deckScale =
      size / between(between(2750, 2000, this.tallness), between(1620, 1480, this.tallness), zoom);
    this.#deckRow = between(between(0.39 * height, 0.52 * size, this.tallness), 0.66 * height, zoom);
    this.#reachMm = Math.hypot((1 - travel) * LANE_IN_VIEW_MM, travel * DECK_IN_VIEW_MM);
    /** The place on the lane at the bottom of the picture. */
    this.nearY = DECK_Y - this.#reachMm;
    const rowsPerMm = ((height - this.#deckRow) * this.#deckScale) / this.#nearScale / this.#reachMm;
    this.#deckStretch = (between(0.2, between(0.3, 0.42, this.tallness), zoom) * this.#deckScale) / rowsPerMm;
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

  /** The distance down the lane that a row of the picture shows, up to the deck. @param {number} row */
  yAt(row) {
    const scale = between(this.#deckScale, this.#nearScale, progress(row, this.#deckRow, this.height));
    const shrink = 1 - this.#deckScale / this.#nearScale;
    return DECK_Y + ((this.#deckScale / scale - 1) * this.#reachMm) / shrink;
  }

  /** The x that a column of the picture shows, at a distance down the lane. @param {number} column @param {number} y */
  xAt(column, y) {
    return (column - this.width / 2) / this.scale(y);
  }
}
