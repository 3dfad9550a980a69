/** Stepping back and forth through a hand, on the table, with every known hand face up. */

import { announce, toast } from "../announce.js";
import { api } from "../api.js";
import { createBoard } from "../board/board.js";
import { bareLetter } from "../board/keyboard.js";
import { aloud, eventInWords } from "../board/words.js";
import { fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { recall, remember } from "../storage.js";
import { SEATS } from "./desk.js";
import { drawTrick, resultSaid, tricksOf } from "./tricks.js";

/** @typedef {import("./desk.js").Desk} Desk */
/** @typedef {{action: string | null, record: string, scene: any}} Step `record` stops at this step. */
/**
 * @typedef {object} Stepper What anything that comments on the hand is handed.
 * @property {import("../board/board.js").Board} board
 * @property {HTMLElement} notes Room under the table.
 * @property {string} record The whole hand.
 * @property {() => Step & {step: number}} here The step shown: how many actions have been taken.
 * @property {(step: number) => void} goTo
 * @property {(listener: () => void) => void} onStep
 */

const PLACE = "hand-step";

/**
 * @param {Desk} desk
 * @param {string} record
 * @returns {Promise<{table: HTMLElement[], below: HTMLElement[], stepper: Stepper, close: () => void}>}
 */
export async function stepThrough(desk, record) {
  /** @type {(seat?: string) => Promise<Step[]>} */
  const seenFrom = async (seat) => (await api.post("/api/hands/steps", { draft: desk.draft, seat })).steps;
  const [first, board] = await Promise.all([seenFrom(), createBoard({ summary: false })]);
  let steps = first;
  const last = steps.length - 1;
  const place = recall(PLACE, { record: "", step: 0 });
  let step = place.record === record ? Math.min(place.step, last) : last;
  /** @type {(() => void)[]} */
  const listeners = [];

  /** @type {(name: import("../icons.js").IconName, label: string, to: () => number) => HTMLButtonElement} */
  const key = (name, label, to) => h("button", { "aria-label": label, onclick: () => goTo(to()) }, icon(name));
  const backKeys = [key("first", "To the start", () => 0), key("back", "Step back", () => step - 1)];
  const onKeys = [key("next", "Step forward", () => step + 1), key("last", "To the end", () => last)];
  const counter = h("span", { class: "step-count" });
  const list = h("ol", { class: "list told-tricks" });
  const notes = h("div", { class: "stack hand-notes" });
  const tricks = tricksOf(steps[last].scene);
  const firstPlay = steps.findIndex(({ scene }) => tricksOf(scene).length > 0);

  /** @param {number} index */
  function showPlay(index) {
    goTo(firstPlay + index);
    onKeys[0].focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  function draw() {
    board.show(steps[step].scene, { animate: false });
    counter.textContent = `${step} of ${last}`;
    for (const button of backKeys) button.ariaDisabled = String(step === 0);
    for (const button of onKeys) button.ariaDisabled = String(step === last);
    const options = { onTap: showPlay, verb: "Go to", current: step - firstPlay };
    fill(list, tricks.map((trick) => h("li", null, drawTrick(desk, trick, options))));
    for (const listener of listeners) listener();
  }

  /** @param {number} to */
  function goTo(to) {
    if (to < 0 || to > last || to === step) return;
    const told = step < to ? steps[to - 1].scene.events.length : Infinity;
    step = to;
    remember(PLACE, { record, step });
    draw();
    /** @type {any[]} */
    const news = steps[step].scene.events.slice(told);
    const sentences = news.map((event) => eventInWords(event, board.moment));
    announce(aloud(sentences.join(" ") || `Back at step ${step}.`));
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const to = { arrowleft: step - 1, arrowright: step + 1, home: 0, end: last }[bareLetter(event)];
    if (to === undefined) return;
    event.preventDefault();
    goTo(to);
  }

  /** @param {string} seat */
  async function sitAt(seat) {
    steps = await seenFrom(seat);
    draw();
  }

  for (const seat of SEATS) {
    board.addMenuItem(`Sit behind ${desk.who(seat)}`, () => sitAt(seat).catch(toast), "eye");
  }
  addEventListener("keydown", onKey);
  draw();
  return {
    table: [board.element, h("div", { class: "hand-stepper", role: "group", "aria-label": "Steps" }, backKeys, counter, onKeys)],
    below: [
      notes,
      h("p", { class: "notice result" }, resultSaid(desk, steps[last].scene)),
      ...(tricks.length ? [h("h2", null, "Who won each trick, and why"), list] : []),
    ],
    stepper: { board, notes, record, goTo, here: () => ({ ...steps[step], step }), onStep: (l) => listeners.push(l) },
    close() {
      removeEventListener("keydown", onKey);
      board.destroy();
    },
  };
}
