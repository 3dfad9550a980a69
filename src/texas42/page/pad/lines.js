/** The lines of a pad, newest first: those that wait for the connection, then game by game. */

import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { outbox } from "./outbox.js";
import { SIDES } from "./sides.js";

/** @import {PadView, ToldHand} from "../api/schema.d.ts" */
/** @typedef {import("./outbox.js").Waiting} Waiting */
/** @typedef {(id: string, said: string, hand: ToldHand) => void} Correct */

/**
 * The ids of the changes whose undoing waits to be sent.
 * @param {PadView} pad
 */
function undoneMeanwhile(pad) {
  return outbox
    .waiting(pad.id)
    .flatMap(({ change, refused }) => (change.type === "undo" && !refused ? change.target : []));
}

/**
 * What waits to be sent, less whatever has been undone while it waited or has got there after all.
 * @param {PadView} pad
 */
export function stillWaiting(pad) {
  const waiting = outbox.waiting(pad.id);
  const ids = new Set(waiting.map(({ change }) => change.id));
  const gone = new Set([
    ...undoneMeanwhile(pad),
    ...pad.games.flatMap((game) => game.lines.map((line) => line.id)),
  ]);
  return waiting.filter(
    ({ change }) => !gone.has(change.id) && !(change.type === "undo" && ids.has(change.target)),
  );
}

/**
 * The last change that has not been undone, whether or not the server has it, or its undoing, yet.
 * @param {PadView} pad
 */
export function lastChange(pad) {
  const undone = undoneMeanwhile(pad);
  const own = outbox
    .waiting(pad.id)
    .filter(({ change, refused }) => !refused && change.type !== "undo")
    .map(({ change, said }) => ({ target: change.id, what: said }));
  // A pad that this browser kept under version 1.0 has no `earlier`.
  return [...own.reverse(), pad.undo, ...(pad.earlier ?? [])].find(
    (change) => change && !undone.includes(change.target),
  );
}

/**
 * @param {Waiting[]} waiting
 * @param {Correct} correct
 */
export function waitingLines(waiting, correct) {
  const items = waiting.map(({ change, said, refused }) => {
    if (refused) return refusedLine(change.id, said, refused);
    const words = h("span", null, said, h("small", null, "Not yet added up"));
    if (change.type !== "hand") return h("li", null, h("div", { class: "line" }, words));
    const { id, hand } = change;
    return h(
      "li",
      null,
      h("button", { class: "line", onclick: () => correct(id, said, hand) }, words, pencil()),
    );
  });
  return (
    items.length > 0 &&
    h("ul", { class: "pad-list waiting", "data-key": "waiting" }, items.reverse())
  );
}

/**
 * @param {PadView} pad
 * @param {Correct} [correct] Without it the lines are only to be read.
 */
export function gameLines(pad, correct) {
  const undone = undoneMeanwhile(pad);
  const games = pad.games.map((game, index) => {
    const items = game.lines.map(({ id, hand, said, score, counted, corrected }) => {
      const note = counted ? corrected && "Corrected" : "Not counted: the game was already won";
      const gone = undone.includes(id);
      const words = [
        h("span", null, gone ? h("s", null, said) : said, note && h("small", null, note)),
        counted && h("b", null, `${score.NS}–${score.EW}`),
      ];
      const onclick = () => correct?.(id, said, hand);
      const line = correct
        ? h("button", { class: "line", disabled: gone, onclick }, words, pencil())
        : h("div", { class: "line" }, words);
      return h("li", { "data-key": id }, line);
    });
    const damaged = game.damaged ?? [];
    for (const { id, after } of [...damaged].reverse())
      if (correct) items.splice(after, 0, damagedLine(id, correct));
    const list = h("ul", { class: "pad-list" }, items.reverse());
    if (index === pad.games.length - 1) return items.length > 0 && list;
    const score = SIDES.map((side) => game.score[side]).join("–");
    const how = game.winner ? `${pad.sides[game.winner]} won, ${score}` : `left at ${score}`;
    return h(
      "details",
      { "data-key": index, open: damaged.length > 0 },
      h("summary", null, `Game ${index + 1}: ${how}`),
      list,
    );
  });
  return games.reverse();
}

/** @type {(id: string, correct: Correct) => HTMLLIElement} */
function damagedLine(id, correct) {
  const help = "If it was a hand, enter it again. If not, take it off.";
  const onclick = () => correct(id, `This entry is damaged. ${help}`, {});
  const words = h("span", null, "A damaged entry", h("small", null, help));
  return h("li", null, h("button", { class: "line damaged", onclick }, words, pencil()));
}

function pencil() {
  return [icon("pencil"), h("span", { class: "sr-only" }, "Correct this line")];
}

/** @type {(id: string, said: string, why: string) => HTMLElement} */
function refusedLine(id, said, why) {
  return h(
    "li",
    { class: "stack tight refused" },
    h("p", { class: "error", role: "alert" }, `Not written down: ${said}. ${why}`),
    h(
      "div",
      { class: "row" },
      h("button", { onclick: () => outbox.retry(id) }, "Try again"),
      h("button", { onclick: () => outbox.drop(id) }, "Forget it"),
    ),
  );
}
