/** A rack's rows are of two kinds: a standing pin has a place, and wood has a direction too. */

/** @import { Rack } from "./types" */

/** @param {Rack} rack */
export function standingIn(rack) {
  return rack.filter((row) => row.length === 3).map(([pin]) => pin);
}

/** @param {Rack} rack */
export function woodIn(rack) {
  return rack.filter((row) => row.length === 5);
}
