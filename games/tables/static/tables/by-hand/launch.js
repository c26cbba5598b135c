/** @import { DeliveryJson } from "../../site/api-types" */
/** @import { LaneView } from "../lane/view.js" */
/** @import { BallPose, BowledBall, Scene } from "../types" */
/** @import { Join } from "./types" */

import { between, boardX, EDGE_X, LANE, progress, smooth } from "../lane/measures.js";
import { CAMERA_ARRIVES_Y, RUN_UP_MS, sceneAt } from "../lane/motion.js";
import { reducedMotion } from "../page.js";
import { buzz } from "./haptics.js";

/** A flick is far quicker on the screen than a ball is, so the ball leaves this much faster and settles. */
const BURST = 1.1;
/** The time constant with which a ball settles onto its line, and into its true speed. */
const SETTLE_MS = 170;
/** A ball that is still unanswered slows from the first of these, and stops at the second. */
const [SLOWS_AT_MM, STOPS_AT_MM] = [5500, 9000];
/** The gap to the recording is closed in this much of the lane, which ends well short of the pins. */
const JOIN_MM = 5000;
/** The higher this is, the longer the camera hangs back. */
const CAMERA_LAG = 2.2;
/** By now an unanswered ball has stopped, and there is nothing more to draw. */
const STILL_MS = 6000;
const [FADE_FROM_MS, FADE_TO_MS] = [450, 800];

/**
 * A ball that has left the hand, before the server has said where it goes. It rolls along the line that was
 * meant until its recording takes over. That is only a picture: nothing here decides anything.
 */
export class Launch {
  #lane;
  #scene;
  #startedAt = performance.now();
  #frame = 0;

  /** @param {LaneView} lane @param {Scene} scene with the line, and the ball where it was let go */
  constructor(lane, scene) {
    this.#lane = lane;
    const withoutLastBall = { ...scene, ghost: undefined, throw: undefined };
    this.#scene = /** @type {Scene & {ball: BallPose, aim: DeliveryJson}} */ (withoutLastBall);
  }

  /** Roll until it is joined or stopped. */
  roll() {
    if (reducedMotion.matches) return;
    this.#animate(STILL_MS, (ms) => {
      const ball = this.#ballAt(ms);
      this.#lane.show({ ...this.#scene, ball, travel: this.#travelAt(ball.y) });
    });
  }

  /** Roll a little way and fade, as a warm-up ball does. @param {() => void} onGone */
  fade(onGone) {
    if (reducedMotion.matches) return onGone();
    this.#animate(FADE_TO_MS, (ms) => {
      if (ms >= FADE_TO_MS) return onGone();
      this.#lane.show({
        ...this.#scene,
        ball: { ...this.#ballAt(ms), sunk: progress(ms, FADE_FROM_MS, FADE_TO_MS) },
      });
    });
  }

  stop() {
    cancelAnimationFrame(this.#frame);
  }

  /** Hand the ball over to its recording, at the place and the speed that it has now. @param {BowledBall} roll @returns {Join} */
  join(roll) {
    this.stop();
    const nowMs = performance.now() - this.#startedAt;
    const here = this.#ballAt(nowMs);
    const startMs = msOfReaching(roll, here.y);
    const there = ballOf(sceneAt(roll, startMs));
    const pace = (this.#ballAt(nowMs + 1).y - here.y) / (ballOf(sceneAt(roll, startMs + 1)).y - there.y);
    return {
      hit: () => buzz(roll.feat ? "feat" : "pins"),
      msAt: (sinceMs) => startMs + sinceMs + (pace - 1) * settled(sinceMs),
      eased: (scene) => {
        const ball = ballOf(scene);
        const left = 1 - smooth(progress(ball.y, here.y, here.y + JOIN_MM));
        const [x, z] = [ball.x + left * (here.x - there.x), ball.z + left * (here.z - there.z)];
        return { ...scene, ball: { ...ball, x, z }, travel: this.#travelAt(ball.y) };
      },
    };
  }

  /** @param {number} untilMs @param {(ms: number) => void} drawAt */
  #animate(untilMs, drawAt) {
    this.#frame = requestAnimationFrame(() => {
      const ms = performance.now() - this.#startedAt;
      if (ms < untilMs) this.#animate(untilMs, drawAt);
      drawAt(ms);
    });
  }

  /** @param {number} ms from the release @returns {BallPose} */
  #ballAt(ms) {
    const { ball, aim } = this.#scene;
    // A speed in m/s is also mm a millisecond.
    const freeY = ball.y + aim.speed * (ms + BURST * settled(ms));
    const room = STOPS_AT_MM - SLOWS_AT_MM;
    const y = freeY < SLOWS_AT_MM ? freeY : SLOWS_AT_MM + room * Math.tanh((freeY - SLOWS_AT_MM) / room);
    const strayMm = (ball.x - this.#lineAt(ball.y)) * Math.exp(-ms / SETTLE_MS);
    return { ...ball, x: this.#lineAt(y) + strayMm, y };
  }

  /** The x of the meant line, kept on the boards. @param {number} y */
  #lineAt(y) {
    const { aim, hand } = this.#scene;
    const share = (y - LANE.stance_y) / (LANE.arrows_y - LANE.stance_y);
    const x = between(boardX(aim.stance, hand), boardX(aim.target, hand), share);
    return Math.min(Math.max(x, -EDGE_X), EDGE_X);
  }

  /**
   * The camera starts from rest and hangs back. If it gave chase at once, as it does for other balls, a ball
   * that was flicked up the screen would be seen to come back down it.
   * @param {number} y
   */
  #travelAt(y) {
    return progress(y, this.#scene.ball.y, CAMERA_ARRIVES_Y) ** CAMERA_LAG;
  }
}

/** When a recorded ball is this far down the lane. @param {BowledBall} roll @param {number} y short of the pins */
function msOfReaching({ recording }, y) {
  const path = [[-RUN_UP_MS, 0, LANE.stance_y], ...recording.ball];
  const next = Math.max(
    1,
    path.findIndex(([, , reached]) => reached > y),
  );
  const [[fromMs, , fromY], [toMs, , toY]] = path.slice(next - 1);
  return between(fromMs, toMs, progress(y, fromY, toY));
}

/** @param {Scene} scene of a recording, which always has a ball */
function ballOf(scene) {
  return /** @type {BallPose} */ (scene.ball);
}

/** The time that is gained by starting at twice the pace and settling. @param {number} ms */
function settled(ms) {
  return SETTLE_MS * (1 - Math.exp(-ms / SETTLE_MS));
}
