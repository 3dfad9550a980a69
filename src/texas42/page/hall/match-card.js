/** One match: where it is, its two sides to tap, and its score. */

import { key } from "../pad/entry.js";
import { h, unseen } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { small } from "./sheet.js";
import { placeOf, score, sideName } from "./words.js";

/** @import {HallMatch} from "../api/schema.d.ts" */

/**
 * @param {HallMatch} match
 * @param {(side: number) => void} onSide
 * @param {() => void} [onMore]
 */
export function matchCard(match, onSide, onMore) {
  const place = placeOf(match);
  const sides = match.sides.map((side, nth) =>
    key(
      { class: ["hall-side", match.winner === nth && "won"], "data-key": `${match.id} ${nth}` },
      () => onSide(nth),
      h("span", null, sideName(side)),
      match.winner === nth && [icon("check"), unseen(", won")],
      " ",
      h("b", null, figure(match, nth)),
    ),
  );
  const about = [
    match.title,
    match.best_of > 1 && `Best of ${match.best_of}`,
    match.best_of > 1 && match.games.map(score).join(", "),
    match.called && "Time was called",
    match.disputed && "Reports disagree",
  ].filter(Boolean);
  const more = {
    class: "quiet",
    "aria-label": `More for ${match.sides.map(sideName).join(" against ")}`,
  };
  return h(
    "li",
    { class: ["hall-match card", match.marks && "done"], "data-key": match.id },
    h(
      "div",
      { class: "hall-match-head" },
      h("h3", null, place, about.length > 0 && [" ", small(about.join(" · "))]),
      onMore && key(more, onMore, "More"),
    ),
    sides,
  );
}

/**
 * What stands beside a side's name: its marks, or in a longer match its games.
 * @type {(match: HallMatch, side: number) => string | number}
 */
export function figure({ forfeit, games, best_of, playoff }, side) {
  if (forfeit.length) return forfeit.includes(side) ? "forfeit" : "";
  if (!games.length || playoff) return "";
  if (best_of === 1) return games[0][side];
  return games.filter((game) => game[side] > game[1 - side]).length;
}
