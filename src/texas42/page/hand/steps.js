/** The hand on the table with every known hand face up, and the coach at hand. */

import { toast } from "../ui/announce.js";
import { api } from "../api/api.js";
import { createBoard, tool } from "../board/board.js";
import { closeTool, hush, showHint, speak } from "../coach/advice.js";
import { playOn, reviewPath } from "../coach/ways.js";
import { h, styles } from "../ui/dom.js";
import { go } from "../ui/router.js";
import { recall, remember } from "../ui/storage.js";
import { SEATS } from "./desk.js";
import { Stepper } from "../board/stepper.js";
import { drawTrick, tricksOf } from "../board/tricks.js";

/** @import {Seat} from "../api/schema.d.ts" */
/** @typedef {import("./desk.js").Desk} Desk */
/** @typedef {import("../board/board.js").Board} Board */

const PLACE = "hand-step";

/**
 * @param {Desk} desk
 * @param {string} record
 * @returns {Promise<{table: HTMLElement[], below: HTMLElement[], close: () => void}>}
 */
export async function stepThrough(desk, record) {
  /** @type {(seat?: Seat) => Promise<import("../board/moment.js").Scene[]>} */
  const seenFrom = async (seat) => {
    const { steps } = await api.post("api/hands/steps", { draft: desk.draft, seat });
    return steps.map(({ scene }) => scene);
  };
  const [scenes, board] = await Promise.all([
    seenFrom(),
    createBoard({ summary: false }),
    styles("coach/coach", "glossary/glossary"),
  ]);
  const stepper = new Stepper(board, scenes);
  const list = h("ol", { class: "list told-tricks" });
  const ending = scenes[stepper.last];
  const tricks = tricksOf(ending);
  const firstPlay = scenes.findIndex((scene) => tricksOf(scene).length > 0);

  /** @param {number} index */
  function showPlay(index) {
    stepper.show(firstPlay + index);
    stepper.focus();
    scrollTo(0, 0);
  }

  /** @param {Seat} seat */
  async function sitAt(seat) {
    stepper.scenes = await seenFrom(seat);
    stepper.show();
  }

  stepper.on("arrive", () => {
    remember(PLACE, { record, step: stepper.step });
    list.querySelectorAll("button").forEach((play, index) => {
      play.ariaCurrent = String(index === stepper.step - firstPlay);
    });
  });
  const options = { onTap: showPlay, verb: "Go to" };
  list.append(...tricks.map((trick) => h("li", null, drawTrick(desk, trick, options))));
  addCoach(desk, record, { board, stepper, sitAt });
  for (const seat of SEATS) {
    board.addMenuItem(`Sit behind ${desk.who(seat)}`, () => sitAt(seat).catch(toast), "eye");
  }
  const place = recall(PLACE, { record: "", step: 0 });
  stepper.show(place.record === record ? Math.min(place.step, stepper.last) : stepper.last);
  return {
    table: [board.element, stepper.element],
    below: [
      h("p", { class: "notice result" }, desk.outcome),
      ...(tricks.length ? [h("h2", null, "Who won each trick, and why"), list] : []),
    ],
    close() {
      stepper.close();
      board.destroy();
    },
  };
}

/**
 * @param {Desk} desk
 * @param {string} record
 * @param {{board: Board, stepper: Stepper, sitAt: (seat: Seat) => Promise<void>}} table
 */
function addCoach(desk, record, { board, stepper, sitAt }) {
  const here = () => stepper.scenes[stepper.step];
  const sitting = () => here().seat ?? "S";
  const isKnown = (/** @type {Seat} */ seat) => desk.checked?.hands[seat].length === 7;
  /** @type {(head: string, more: string) => void} */
  const explain = (head, more) => speak(board, { head, more, tools: closeTool(board) });

  async function hint() {
    const { step } = stepper;
    const { turn } = here();
    if (!turn) return explain("This hand is over.", "Step back to any bid or play, and ask there.");
    if (!isKnown(turn)) {
      const name = desk.who(turn);
      return explain(
        `It is ${name}’s turn.`,
        `For a hint, enter all seven of ${name}’s dominoes under Hands.`,
      );
    }
    const advice = await api.post("api/hint", { record, step });
    // The reason speaks of "your partner", so the table turns to the player it is meant for.
    if (step === stepper.step && turn !== here().seat) await sitAt(turn);
    if (step === stepper.step) showHint(board, advice, desk.who(turn));
  }

  function review() {
    if (SEATS.some(isKnown)) return go(reviewPath(record, { seat: sitting(), from: "hand" }));
    return explain(
      "A review needs a whole hand.",
      "Enter all seven of one player’s dominoes under Hands.",
    );
  }

  function playFromHere() {
    if (here().decided || !here().turn)
      return toast("The hand is decided by now. Step back, and play on from there.");
    return playOn(record, stepper.step, sitting());
  }

  board.addTool(tool("bulb", "Hint", () => hint().catch(toast)));
  board.addTool(tool("chart", "Review", review));
  board.addMenuItem("Play on from here against bots", playFromHere, "domino");
  stepper.on("leave", () => hush(board));
}
