/** The dialog that edits or removes one bowler. */

import { find, query, say, write } from "../../site/dom.js";
import { countScores } from "../log/index.js";
import { closeDialog, confirmed, fieldOf, fillForm, openDialog } from "./dialogs.js";
import { onPress, onSubmit } from "./presses.js";
import { bowlerWith, currentVisit, shownCard, shownGame } from "./state.js";
import { change, changeForGood } from "./undo.js";

/** @import {Change, ChangeOf} from "../log/types" */

const form = find("#bowler form", HTMLFormElement);
let bowler = "";
/** @type {() => Omit<ChangeOf<"edit_bowler">, "type" | "bowler"> & {in_game?: boolean}} */
let edited = () => ({});

/** @param {string} key */
export function openBowler(key) {
  bowler = key;
  const { name, is_me, status, handicap, team } = bowlerWith(key);
  const values = { name, is_me, status, handicap, team, in_game: Boolean(shownCard(key)) };
  edited = /** @type {typeof edited} */ (fillForm(form, values));
  write(query("#bowler h2"), name);
  write(query("[for=bowler-in_game]"), say("in-game", { number: shownGame().number }));
  query("#remove-bowler").hidden = currentVisit().bowlers.length === 1;
  openDialog("#bowler");
}

async function save() {
  const { in_game, ...fields } = edited();
  const game = shownGame().number;
  const discards = in_game === false ? countScores(currentVisit(), { game, bowler }) : 0;
  /** @type {Change[]} */
  const changes = Object.keys(fields).length ? [{ type: "edit_bowler", bowler, ...fields }] : [];
  if (in_game) changes.push({ type: "add_card", game, bowler });
  if (in_game === false) changes.push({ type: "remove_card", game, bowler, discards });
  if (fields.status === "left") changes.push(...laterBlankCardsRemoved(game));
  if (!discards) return change(changes, fields.status || in_game !== undefined ? backInPlace() : undefined);
  const question = say("ask-remove-card", { name: bowlerWith(bowler).name, number: game });
  return (await confirmed(question, say("remove"))) && changeForGood(changes);
}

/** The changes that give the bowler the status and the cards that they have now. @returns {Change[]} */
function backInPlace() {
  const status = /** @type {ChangeOf<"edit_bowler">["status"]} */ (bowlerWith(bowler).status);
  /** @type {Change[]} */
  const changes = [{ type: "edit_bowler", bowler, status }];
  for (const { number: game, cards } of currentVisit().games) {
    if (cards.some((card) => card.bowler === bowler)) changes.push({ type: "add_card", game, bowler });
    else if (game === shownGame().number) changes.push({ type: "remove_card", game, bowler });
  }
  return changes;
}

/** Somebody who has left needs no card in a later game. @param {number} after @returns {Change[]} */
function laterBlankCardsRemoved(after) {
  const visit = currentVisit();
  return visit.games
    .filter(({ number: game }) => game > after && !countScores(visit, { game, bowler }))
    .map(({ number: game }) => ({ type: "remove_card", game, bowler }));
}

async function remove() {
  const discards = countScores(currentVisit(), { bowler });
  const question = say("ask-remove-bowler", { name: bowlerWith(bowler).name });
  if (discards && !(await confirmed(question, say("remove")))) return;
  changeForGood([{ type: "remove_bowler", bowler, discards }]);
  closeDialog("#bowler");
}

// Somebody who leaves before their first ball needs no card, and somebody who returns needs one.
fieldOf(form, "status").addEventListener("change", () => {
  const hasScores = countScores(currentVisit(), { game: shownGame().number, bowler }) > 0;
  fieldOf(form, "in_game").checked = hasScores || fieldOf(form, "status").value !== "left";
});
onSubmit(form, save);
onPress(query("#remove-bowler"), remove);
