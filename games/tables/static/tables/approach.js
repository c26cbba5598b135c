/** @import { ReleaseJson, TableState } from "../site/api-types" */
/** @import { ByHand } from "./by-hand/by-hand.js" */
/** @import { Bowler } from "./by-hand/types" */
/** @import { Clock } from "./clock.js" */
/** @import { BowledBall } from "./types" */

import { postOnce, reportFailure } from "../site/api.js";
import { find, query, say, write } from "../site/dom.js";
import { showRemarks } from "./commentary.js";
import { Controls } from "./controls.js";
import { sceneAtRest } from "./lane/motion.js";
import { LaneView } from "./lane/view.js";
import { bowlerKey, bowlsFor, seatAtControls, setup } from "./page.js";
import { PinPicker } from "./pin-picker.js";
import { ballsOn, isFull, SavedLines, traceOf } from "./saved-lines.js";

/** The viewer's end of the lane: the controls of the seat that they bowl for next, and sending its ball. */
export class Approach {
  #table = setup.table;
  /** The ball that is being played. @type {BowledBall | null} */
  #rolling = null;
  /** The ball that this page has sent, unless it was refused. @type {{number: number, seat: number | null} | null} */
  #sent = null;
  #clock;
  #catchUp;
  #controls = new Controls(setup.starting_line, () => this.#showAim());
  lane = new LaneView(find("#lane", HTMLCanvasElement), (name, board) => this.#controls.set(name, board));
  #picker = new PinPicker(this.lane, this.#controls);
  #byHand;

  /** @param {Clock} clock @param {() => unknown} catchUp @param {typeof ByHand | null} Way null by sliders */
  constructor(clock, catchUp, Way) {
    this.#byHand = Way && new Way(this.lane, (release) => this.#bowl(release));
    this.#clock = clock;
    this.#catchUp = catchUp;
    query("#delivery").addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.#byHand && this.#mayBowl) reportFailure(() => this.#bowl());
    });
  }

  /** @param {TableState} table */
  showTable(table) {
    this.#table = table;
    this.#rolling = null;
    const number = this.#seat;
    if (number !== null) {
      const { hand, last } = table.seats[number];
      this.#controls.serve(number, hand, last ?? setup.starting_line);
      showRemarks(new SavedLines(table, number).lastBall());
    }
    this.#showAim();
  }

  /** @param {BowledBall} roll */
  join(roll) {
    return this.#byHand?.join(roll);
  }

  /** @param {BowledBall} roll */
  showRelease(roll) {
    this.#rolling = roll;
    if (bowlsFor(this.#table, roll.seat)) showRemarks();
    this.#showAim();
  }

  /** @param {BowledBall} roll of a seat that is bowled here */
  showLanding(roll) {
    new SavedLines(this.#table, roll.seat).save(roll);
    showRemarks(traceOf(roll));
  }

  get #seat() {
    return this.#table.status === "playing" ? seatAtControls(this.#table) : null;
  }

  get #isUp() {
    return !this.#rolling && this.#seat !== null && this.#seat === this.#table.turn;
  }

  /** When somebody leaves, the turn passes and the roll's number stays, so both are compared. */
  get #isBallAway() {
    return this.#sent?.number === this.#table.next_roll && this.#sent.seat === this.#table.turn;
  }

  get #isBarred() {
    return this.#isUp && this.#controls.areSetTo(this.#table.seats[Number(this.#seat)].barred);
  }

  get #mayBowl() {
    return this.#isUp && !this.#isBarred && !this.#isBallAway;
  }

  #showAim() {
    this.#offerPins();
    // Not `disabled`, which would throw the keyboard's focus off the button after every ball.
    query("#bowl").ariaDisabled = String(!this.#mayBowl);
    write(query("#repeat"), this.#isBarred ? say("repeat") : "");
    this.#offerSavedLine();
    if (this.#rolling) return;
    if (!this.#byHand) this.lane.show(this.#sceneAtRest());
    else if (!this.#isBallAway) this.#byHand.show(this.#sceneAtRest(), this.#isUp ? this.#bowler() : null);
  }

  #offerPins() {
    const [{ rack, seats }, number] = [this.#table, this.#seat];
    const isBusy = this.#rolling ? bowlsFor(this.#table, this.#rolling.seat) : this.#isBallAway;
    this.#picker.offer(
      number === null || isBusy ? null : { rack, hand: seats[number].hand, isUp: this.#isUp },
    );
  }

  #offerSavedLine() {
    const [button, { rack }] = [query("#recall"), this.#table];
    const isAiming = this.#isUp && !this.#isBallAway;
    const line = isAiming ? new SavedLines(this.#table, Number(this.#seat)).at(rack) : null;
    button.hidden = line === null || this.#controls.areSetTo(line.delivery);
    const proven = isFull(rack) ? "strike-line" : "spare-line";
    write(button, say(line?.hasCleared ? proven : "first-ball-line"));
    button.onclick = () => {
      if (line) this.#controls.setAll(line.delivery);
      query("#bowl").focus();
    };
  }

  #sceneAtRest() {
    const [{ rack, seats, turn }, number, isUp] = [this.#table, this.#seat, this.#isUp];
    if (number === null) return sceneAtRest(rack, turn ?? 0, null, seats[turn ?? 0].hand);
    const scene = sceneAtRest(rack, number, { aim: this.#controls.delivery, isUp }, seats[number].hand);
    const last = isUp ? new SavedLines(this.#table, number).lastBall() : null;
    return { ...scene, ghost: last?.path, throw: last?.throw };
  }

  /** @returns {Bowler} */
  #bowler() {
    const [{ seats, due_at }, number] = [this.#table, Number(this.#seat)];
    return {
      key: bowlerKey(this.#table, number),
      hand: seats[number].hand,
      ballsBowled: ballsOn(seats[number]),
      dueAt: due_at === null ? Infinity : this.#clock.onThisPage(due_at),
    };
  }

  /** @param {ReleaseJson} [release] */
  async #bowl(release) {
    const sent = { number: this.#table.next_roll, seat: this.#table.turn };
    const ball = { ...sent, delivery: this.#controls.delivery, release };
    this.#sent = sent;
    this.#showAim();
    try {
      await postOnce(`${setup.api}/rolls`, ball);
    } catch (refusal) {
      if (this.#sent === sent) this.#sent = null;
      this.#showAim();
      throw refusal;
    } finally {
      // The socket has usually brought the ball already.
      if (!this.#rolling) this.#catchUp();
    }
  }
}
