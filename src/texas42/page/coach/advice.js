/** Advice on the table: the best action ringed, a chance on each option, and why. */

import { tool } from "../board/board.js";
import { offerFocus } from "../board/keyboard.js";
import { capital } from "../board/words.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { domino, keepNamesWhole } from "../ui/domino.js";
import { icon } from "../ui/icons.js";
import { explained, isBidding, kindOf, percent, toDo } from "./words.js";

/** @import {Advice, Topic, WeighedOption} from "../api/schema.d.ts" */
/** @typedef {import("../board/board.js").Board} Board */
/** @typedef {import("../ui/dom.js").Child} Child */
/**
 * @typedef {object} Speech
 * @property {string} head
 * @property {string} [more]
 * @property {"right" | "wrong" | "warning"} [tone]
 * @property {Child} [tools] One or two `tool` buttons, beside the words.
 * @property {Child} [buttons] Under the words, in place of tools.
 */
/** @typedef {{taken?: string, hindsight?: string | null}} Aftermath What was done, and came of it. */

const TONES = /** @type {const} */ ({ right: "check", wrong: "close", warning: "question" });

/** @type {(board: Board, speech: Speech) => void} */
export function speak(board, { head, more, tone, tools, buttons }) {
  const mark = tone && icon(TONES[tone]);
  const words = h(
    "div",
    { class: ["advice", tone, tools && "brief"] },
    h("b", null, mark, head),
    " ",
    more && h("p", null, explained(board.moment.scene, more)),
  );
  board.say(words, tools || buttons);
}

/**
 * Ring an action, and write on each domino or key its chance: for a bid, of being made.
 * @param {Board} board
 * @param {string[]} [ringed]
 * @param {WeighedOption[]} [options]
 */
export function markUp(board, ringed = [], options = []) {
  board.highlight(ringed);
  const figures = options.flatMap(({ action, chance, makes }) => {
    const figure = isBidding(action) ? makes : chance;
    return figure === undefined ? [] : [[action, percent(figure)]];
  });
  label(board, Object.fromEntries(figures));
}

/**
 * Write a word on some dominoes or keys, and on no others.
 * @type {(board: Board, notes: Record<string, string>) => void}
 */
export function label(board, notes) {
  for (const control of board.element.querySelectorAll(":is(.hand, .keys) [data-action]")) {
    const note = notes[control.getAttribute("data-action") ?? ""];
    if (note) control.setAttribute("data-note", note);
    else control.removeAttribute("data-note");
  }
}

/** @param {Board} board */
export function hush(board) {
  board.say(null);
  markUp(board);
}

/** @param {Board} board */
export const closeTool = (board) =>
  tool("close", "Close", () => {
    hush(board);
    offerFocus(board.element);
  });

/**
 * @param {Board} board
 * @param {Advice} hint
 * @param {string} [whose] Who it is for, if that is not the reader.
 */
export function showHint(board, hint, whose) {
  const makes = hint.options.find(({ action }) => action === hint.action)?.makes;
  const odds = makes === undefined ? "" : ` ${percent(makes)} to make it.`;
  markUp(board, [hint.action], hint.options);
  speak(board, {
    head: `${whose ? `${whose}: ` : ""}${toDo(hint)}.${odds}`,
    more: hint.why,
    tools: [closeTool(board), chancesTool(board, hint)],
  });
}

/** @type {(board: Board, hint: Advice, aftermath?: Aftermath) => HTMLElement} */
export const chancesTool = (board, hint, aftermath) =>
  tool("chart", "Why", () => openChances(board, hint, aftermath));

/** @type {(board: Board, hint: Advice, aftermath?: Aftermath) => void} */
export function openChances(board, hint, { taken, hindsight } = {}) {
  const byGame = isBidding(hint.action);
  const about = byGame
    ? "“Makes it” is the figure on the keys: the chance of making that bid if it wins the auction. The others are your side’s chances of winning the hand and the game, whoever gets the bid."
    : "Your side’s chance of winning the hand, judged only by what this seat can see.";
  const { scene } = board.moment;
  const working = hint.working.map((line) => h("li", null, explained(scene, line)));
  const dialog = openDialog(
    "The working",
    h("p", null, h("b", null, `${toDo(hint)}. `), explained(scene, hint.why)),
    working.length > 0 && h("ul", { class: "working" }, working),
    chancesTable(hint, byGame, taken),
    h("p", { class: "help" }, about),
    hindsightBox(hindsight),
    lessonLink(hint.theme),
  );
  keepNamesWhole(dialog);
}

/** @type {(hint: Advice, byGame: boolean, taken?: string) => HTMLElement} */
function chancesTable(hint, byGame, taken) {
  const rows = hint.options.map(({ action, spoken, chance, game_chance, makes, standing }) => {
    const notes = [standing, action === taken && "chosen"].filter(Boolean).join(", ");
    const name = kindOf(action) === "play" ? domino(action, { sideways: true }) : capital(spoken);
    const bar = h("span", { class: "meter", style: { "--share": chance } });
    return h(
      "tr",
      { class: standing && "good" },
      h("th", { scope: "row" }, name, " ", notes && h("small", null, notes)),
      byGame
        ? [makes, chance, game_chance].map((figure) =>
            h("td", { class: "number" }, figure === undefined ? "–" : percent(figure)),
          )
        : h("td", { class: "bar-cell" }, h("div", null, bar, percent(chance))),
    );
  });
  const headings = ["Choice", ...(byGame ? ["Makes it", "Hand", "Game"] : ["Wins the hand"])].map(
    (text, nth) => h("th", { scope: "col", class: nth > 0 && "number" }, text),
  );
  const head = h("thead", null, h("tr", null, headings));
  return h("table", { class: "chances" }, head, h("tbody", null, rows));
}

/** @param {string | null | undefined} sentence */
export const hindsightBox = (sentence) =>
  sentence && h("p", { class: "hindsight" }, h("b", null, "Hindsight. "), sentence);

/** @param {Topic | null} theme */
export const lessonLink = (theme) =>
  theme &&
  h("a", { class: "button", href: `learn/${theme.id}` }, icon("book"), `Lesson: ${theme.title}`);
