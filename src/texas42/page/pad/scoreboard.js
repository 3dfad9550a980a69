/** The score, large enough to read from the far side of the table. */

import { h } from "../ui/dom.js";
import { drawMarks } from "../ui/marks.js";
import { SIDES } from "./sides.js";

/** @import {PadView} from "../api/schema.d.ts" */

const MOST_STROKES = 15;

/**
 * @param {PadView} pad
 * @param {PadView} before The marks won since are pencilled in one by one.
 */
export function scoreboard(pad, before) {
  const { amount, unit } = pad.goal;
  const inStrokes = unit === "marks" && amount <= MOST_STROKES;
  return SIDES.map((side) => {
    const score = pad.score[side];
    const from = before.game === pad.game ? before.score[side] : 0;
    const won = pad.games_won[side];
    const digits = Math.max(...SIDES.map((each) => String(pad.score[each]).length));
    return h(
      "div",
      {
        class: ["side", pad.winner === side && "winner", !inStrokes && "figures"],
        "data-side": side,
      },
      h(
        "h2",
        { style: { "--letters": longestWord(pad.names) } },
        [...side].map((seat) => h("span", null, pad.names[seat], " ")),
      ),
      h(
        "p",
        { class: "score", style: { "--digits": digits } },
        score,
        h("span", { class: "sr-only" }, ` ${unit}`),
      ),
      inStrokes && drawMarks(score, { goal: amount, from }),
      h(
        "p",
        { class: "games-won" },
        pad.game > 1 || pad.winner ? `${won} game${won === 1 ? "" : "s"} won` : "",
      ),
    );
  });
}

/** @param {Record<string, string>} names */
export function longestWord(names) {
  return Math.max(
    ...Object.values(names)
      .join(" ")
      .split(" ")
      .map((word) => word.length),
  );
}
