/** The tricks that a side has taken, face up as at a real table, with nothing added up. */

import { h } from "../ui/dom.js";
import { sideOf } from "./moment.js";
import { tile } from "./tile.js";

/** @import {Side, TrickEvent} from "../api/schema.d.ts" */
/** @typedef {import("./moment.js").Moment} Moment */

/** @type {(moment: Moment, side: Side) => TrickEvent[]} */
export const tricksWonBy = ({ tricks }, side) => tricks.filter(({ seat }) => sideOf(seat) === side);

/** @type {(moment: Moment, side: Side) => HTMLElement} */
export function pileOf(moment, side) {
  const tricks = tricksWonBy(moment, side);
  if (!tricks.length) return h("p", null, "No tricks yet.");
  const rows = tricks.map(({ plays }) =>
    h(
      "li",
      null,
      plays.map(({ domino }) => tile(moment, domino)),
    ),
  );
  return h("ol", { class: "face-up", "aria-label": "Tricks", "data-tricks": rows.length }, rows);
}
