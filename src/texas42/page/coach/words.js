/** How the coach's answers are put into words. */

import { withWords } from "../glossary/glossary.js";

/** @import {SpokenAction, WeighedOption} from "../api/schema.d.ts" */
/** @typedef {import("../board/moment.js").Scene} Scene */

const VERBS = {
  play: ["Play the", "played the"],
  bid: ["Bid", "bid"],
  name: ["Name", "named"],
  pass: ["Pass", "passed"],
  "lay-down": ["Lay down", "laid down"],
};

/** @type {(action: string) => keyof typeof VERBS} */
export function kindOf(action) {
  if (action === "pass" || action === "lay-down") return action;
  if (/^\d-\d$/.test(action)) return "play";
  return /\d/.test(action) ? "bid" : "name";
}

/** @param {string} action */
export const isBidding = (action) => ["bid", "pass"].includes(kindOf(action));

/** @type {(move: SpokenAction, tense: number) => string} */
function phrase({ action, spoken }, tense) {
  const kind = kindOf(action);
  return kind === action ? VERBS[kind][tense] : `${VERBS[kind][tense]} ${spoken}`;
}

/**
 * "Play the 6-4", "Bid 31", "Pass".
 * @param {SpokenAction} move
 */
export const toDo = (move) => phrase(move, 0);

/**
 * "Better: play the 6-4."
 * @param {SpokenAction} move
 */
export const better = (move) =>
  `Better: ${toDo(move).replace(/^./, (first) => first.toLowerCase())}.`;

/**
 * "played the 6-4", "bid 31", "passed".
 * @param {SpokenAction} move
 */
export const done = (move) => phrase(move, 1);

/**
 * Rounded, but never up to a certainty or down to an impossibility.
 * @param {number} chance
 */
export function percent(chance) {
  const [least, most] = [Number(chance > 0), 100 - Number(chance < 1)];
  return `${Math.min(Math.max(Math.round(100 * chance), least), most)}%`;
}

/**
 * One of the server's sentences, with the players' own names for the seats.
 * @type {(scene: Pick<Scene, "seats">, sentence: string) => string}
 */
export const withNames = (scene, sentence) =>
  sentence.replace(/\b(North|East|South|West)\b/g, (seat) => scene.seats?.[seat[0]]?.name || seat);

/**
 * A reason as it is shown: with the players' names, and game words that are explained on a tap.
 * @type {(scene: Pick<Scene, "seats" | "rules">, reason: string) => (string | HTMLElement)[]}
 */
export const explained = (scene, reason) =>
  withWords(reason, scene.rules).map((part) =>
    typeof part === "string" ? withNames(scene, part) : part,
  );

/**
 * What an action gave away against the best, without saying which is the best.
 * @type {(options: WeighedOption[], best: string, action: string) => string}
 */
export function costInWords(options, best, action) {
  const [right, wrong] = [best, action].map((name) => options.find((o) => o.action === name));
  if (!right || !wrong) return "";
  const falls = [
    { what: "hand", from: right.chance, to: wrong.chance },
    { what: "game", from: right.game_chance, to: wrong.game_chance },
  ].filter(({ from, to }) => from > to && percent(from) !== percent(to));
  const [hand, game] = falls;
  const fall = game && isBidding(action) && game.from - game.to > hand.from - hand.to ? game : hand;
  if (!fall) return "Another choice was never worse, and was sometimes better.";
  return `The chance of winning the ${fall.what} fell from ${percent(fall.from)} to ${percent(fall.to)}.`;
}
