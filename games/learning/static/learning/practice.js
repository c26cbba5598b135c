/** The practice page: the same pins again after every ball. */

import { attempt, call } from "../site/api.js";
import { find, part, write } from "../site/dom.js";
import { wireMute } from "../site/sound.js";
import { celebrate } from "../tables/celebration.js";
import { showLanding } from "../tables/commentary.js";
import { Controls } from "../tables/controls.js";
import { sceneAtRest } from "../tables/lane/motion.js";
import { LaneView } from "../tables/lane/view.js";
import { showLeave } from "../tables/leave.js";
import { setup } from "../tables/page.js";
import { Playback } from "../tables/playback.js";
import { writePhrase } from "./phrase.js";

const { drill, table } = /** @type {import("./types").PracticeSetup} */ (setup);
const tally = { makes: 0, tries: 0 };
let isRolling = false;
/** Held back until the ball that earned it has landed. @type {{words: string} | null} */
let streak = null;
/** Where the last ball went. @type {import("../tables/types").Path | undefined} */
let ghost;

const controls = new Controls(setup.starting_line, showAim);
const lane = new LaneView(find("#lane", HTMLCanvasElement), (name, board) => controls.set(name, board));

const playback = new Playback(table, {
  released() {
    part("#skip").hidden = false;
    part(".alley").classList.add("rolling");
    write(part("#last-ball"), "");
    write(part("#remark"), "");
  },
  moved: (scene) => lane.show(scene),
  landed(roll) {
    showLanding(roll, null);
    write(part("#last-ball"), `${part("#callout").textContent} · ${part("#leave").ariaLabel}`);
    write(part("#remark"), roll.remark);
    if (roll.feat) celebrate(roll.feat);
    ghost = roll.recording.ball;
    tally.tries += 1;
    if (roll.standing.length === 0) tally.makes += 1;
    writePhrase(part("#tally"), tally);
    const streakLine = document.querySelector("#streak");
    if (streak && streakLine) streakLine.textContent = streak.words;
  },
  drained: setThePins,
});

function setThePins() {
  isRolling = false;
  part("#skip").hidden = true;
  part(".alley").classList.remove("rolling");
  part("#callout").hidden = true;
  showLeave(table.rack);
  showAim();
}

function showAim() {
  part("#bowl").ariaDisabled = String(isRolling);
  if (!isRolling) lane.show({ ...sceneAtRest(table.rack, 0, { aim: controls.delivery, isUp: true }), ghost });
}

async function bowl() {
  isRolling = true;
  showAim();
  try {
    const roll = await call(setup.api, { ...drill, delivery: controls.delivery });
    streak = roll.streak;
    playback.add(table, [roll]);
  } catch (failure) {
    setThePins();
    throw failure;
  }
}

part("#delivery").addEventListener("submit", (event) => {
  event.preventDefault();
  if (!isRolling) attempt(bowl);
});
part("#skip").addEventListener("click", () => playback.skip());
part("#delivery").hidden = false;
part("#mute").hidden = false;
wireMute(part("#mute"));
writePhrase(part("#tally"), tally);
setThePins();
