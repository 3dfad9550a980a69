/** What a pad says of itself, to its keeper and to those who watch. */

import { some } from "../board/words.js";
import { SIDES } from "./sides.js";

/** @import {PadView} from "../api/schema.d.ts" */

/** @param {PadView} pad */
export function gameSaid({ game, goal }) {
  return `Game ${game}, to ${some(goal.amount, goal.unit.slice(0, -1))}`;
}

/** @param {PadView} pad */
export function scoreSaid(pad) {
  return SIDES.map((side) => `${pad.sides[side]} ${pad.score[side]}`).join(", ");
}

/** @param {PadView} pad */
export function shakeSaid(pad) {
  const name = pad.names[pad.shaker];
  return pad.winner ? `Next game: ${name}’s shake` : `${name}’s shake`;
}

/** @param {PadView} pad */
export function damageSaid(pad) {
  const games = pad.games.flatMap((game, index) => (game.damaged?.length ? [index + 1] : []));
  if (!games.length) return "";
  const where = `game${games.length > 1 ? "s" : ""} ${games.join(", ")}`;
  const what = pad.damaged === 1 ? "An entry" : `${pad.damaged} entries`;
  return `${what} in ${where} can’t be read, so the score may be wrong.`;
}

/** @param {PadView} pad */
export function won(pad) {
  return pad.winner ? `${pad.sides[pad.winner]} win the game.` : "";
}

/**
 * Its match is over, and nobody has begun another game for the fun of it.
 * @param {PadView} pad
 */
export const matchEnded = (pad) => Boolean(pad.match_over && pad.winner);

/** @param {PadView} pad */
export function callSaid(pad) {
  return pad.games.at(-1)?.called ?? "";
}

/**
 * For a screen reader, after each change.
 * @param {PadView} pad
 */
export function allSaid(pad) {
  const next = !matchEnded(pad) && `${shakeSaid(pad)}.`;
  return [`${scoreSaid(pad)}.`, callSaid(pad), won(pad), next].filter(Boolean).join(" ");
}
