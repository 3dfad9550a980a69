/** Taking down a game's score. The side that won is one tap, and the other side's marks a second. */

import { key } from "../pad/entry.js";
import { h } from "../ui/dom.js";
import { checkbox, field } from "../ui/forms.js";
import { patch } from "../ui/patch.js";
import { option, options, question, small, wholeNumber } from "./sheet.js";
import { capital, score, sideName } from "./words.js";

/** @import {Goal, HallMatch} from "../api/schema.d.ts" */
/** @import {Sheet} from "./sheet.js" */
/** @typedef {[number, number]} Game */
/**
 * @typedef {object} Scoring
 * @property {Sheet} sheet
 * @property {HallMatch} match
 * @property {Goal} goal
 * @property {boolean} timed
 * @property {(games: Game[], called: boolean) => void} save Given all the match's games so far.
 */

const MOST_KEYS = 15;
const HIGHEST = 9_999_999;

/**
 * What a tap on a side means: it won the next game, or the only one.
 * @type {(scoring: Scoring, winner: number) => void}
 */
export function sideWon(scoring, winner) {
  const { sheet, match } = scoring;
  const full = match.marks || match.games.length >= match.best_of;
  if (match.best_of === 1) askMarks(scoring, 0, winner);
  else if (!full || !match.games.length) askMarks(scoring, match.games.length, winner);
  else sheet.show(question("Which game is wrong?"), options(corrections(scoring)));
}

/** @param {Scoring} scoring */
export function corrections(scoring) {
  const { match, save } = scoring;
  const several = match.best_of > 1;
  const each = match.games.map((game, nth) =>
    several
      ? option(`Correct game ${nth + 1}`, () => askWinner(scoring, nth), `It is ${score(game)}.`)
      : option("Correct the score", () => askWinner(scoring, nth)),
  );
  const drop = () => save(match.games.slice(0, -1), false);
  const last = match.games.length;
  return [...each, last > 1 && option(`Take game ${last} off`, drop)];
}

/** @type {(scoring: Scoring, nth: number) => void} */
function askWinner(scoring, nth) {
  const sides = scoring.match.sides.map((side, winner) =>
    option(sideName(side), () => askMarks(scoring, nth, winner)),
  );
  scoring.sheet.show(question("Who won?"), options(sides));
}

/** @type {(scoring: Scoring, nth: number, winner: number) => void} */
function askMarks({ sheet, match, goal, timed, save }, nth, winner) {
  const [won, lost] = [winner, 1 - winner].map((side) => sideName(match.sides[side]));
  const several = match.best_of > 1;
  const isLast = nth >= match.games.length - 1;
  const typed = goal.amount > MOST_KEYS;
  let called = match.called && (several || typed);

  /** @type {(ours: number, theirs: number) => void} */
  const send = (ours, theirs) => {
    const games = [...match.games];
    games[nth] = winner ? [theirs, ours] : [ours, theirs];
    // The keys say that a short game was called. A short score that is typed may be a slip.
    const short = isLast && !typed && !match.playoff && ours < goal.amount;
    save(games, called || short);
  };
  const replaces = match.marks && h("p", { class: "notice" }, `It now says: ${match.says}.`);
  if (match.playoff) {
    const yes = key({ class: "primary big" }, () => send(1, 0), "Yes, they won it");
    sheet.show(question(`Did ${won} win the hand?`), replaces, yes);
    return;
  }
  const winning = `${won} won${several ? ` game ${nth + 1}` : ""}.`;
  const ending =
    isLast &&
    (typed || (several && (timed || called))) &&
    checkbox(
      `Time was called${several ? ", so this game is the last" : ""}`,
      called,
      (now) => (called = now),
    );

  if (typed) {
    const boxes = [won, lost].map((_, n) =>
      h("input", { inputmode: "numeric", autocomplete: "off", autofocus: !n }),
    );
    const labels = [won, lost].map((name) => `${capital(goal.unit)} for ${name}`);
    const submit = () => {
      const [ours, theirs] = boxes.map((box, n) => wholeNumber(box.value, labels[n], 0, HIGHEST));
      if (ours === null || theirs === null) throw new Error(`Give both sides’ ${goal.unit}.`);
      if (theirs > ours) throw new Error(`That puts ${lost} ahead. If they won, tap them instead.`);
      send(ours, theirs);
    };
    const fields = boxes.map((box, n) => field(labels[n], box));
    sheet.show(question(winning), replaces, sheet.form("Save the score", submit, fields, ending));
    return;
  }

  let ours = goal.amount;
  const keys = h("div", { class: "hall-keys" });
  const other = h("div", { class: "hall-stepper" });
  const draw = (/** @type {number} */ marks) => {
    ours = Math.max(1, marks);
    const theirs = Array.from({ length: Math.min(ours + 1, goal.amount) }, (_, n) => n);
    patch(
      keys,
      theirs.map((n) => key({}, () => send(ours, n), n)),
    );
    const note = small(ours < goal.amount ? "Time was called." : "Fewer, if time was called.");
    patch(
      other,
      h("p", { role: "status" }, "They had ", h("b", null, ours), ". ", note),
      h("button", { "aria-label": "Fewer", onclick: () => draw(ours - 1) }, "−"),
      h("button", { "aria-label": "More", onclick: () => draw(ours + 1) }, "+"),
    );
  };
  draw(ours);
  sheet.show(
    h("p", { class: "hall-winner" }, winning),
    replaces,
    other,
    ending,
    question(`How many ${goal.unit} did ${lost} get?`),
    keys,
  );
}
