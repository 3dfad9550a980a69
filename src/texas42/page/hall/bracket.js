/** A bracket, drawn. All of it is measured in ems, so the size of its type is its scale. */

import { h, svg } from "../ui/dom.js";
import { pieces, places } from "./bracket-plan.js";
import { capital } from "./words.js";

/** @import {HallColumn, HallSlot} from "../api/schema.d.ts" */

/** A column's title; a box with its caption and the gap below; the caption; half a box. */
const [HEAD, ROW, CAPTION, HALF] = [1.6, 3.75, 0.85, 1.35];
const BETWEEN = 1.4;
const LETTER = 0.56;
const BESIDE_NAME = 2.4;
const WIDEST = 15;

/**
 * A whole bracket, to scroll about in.
 * @type {(columns: HallColumn[], name: string) => HTMLElement[]}
 */
export const bracket = (columns, name) =>
  pieces(columns).flatMap((piece) => {
    const label = [name, piece.name || "bracket"].join(", ");
    const frame = { class: "bracket-frame", role: "group", "aria-label": label, tabindex: 0 };
    return [...(piece.name ? [h("h3", null, piece.name)] : []), h("div", frame, chart(piece))];
  });

/** @param {import("./bracket-plan.js").Piece} piece */
export function chart(piece) {
  const placed = places(piece);
  const longest = Math.max(
    ...placed.flatMap(({ slot }) => slot.names.map((it) => it?.length ?? 0)),
  );
  const box = Math.min(WIDEST, Math.max(9.5, longest * LETTER + BESIDE_NAME));
  const left = (/** @type {number} */ column) => column * (box + BETWEEN);
  const top = (/** @type {number} */ row) => HEAD + row * ROW;
  const width = left(piece.columns.length) - BETWEEN;
  const height = top(Math.max(...placed.map(({ row }) => row)) + 1);
  const byKey = new Map(placed.map((each) => [each.slot.key, each]));

  const lines = placed.flatMap(({ slot, column, row }) =>
    slot.winners_of.map((key) => {
      const from = key && byKey.get(key);
      if (!from || from.column >= column) return "";
      const [y0, y1] = [from.row, row].map((it) => top(it) + CAPTION + HALF);
      return `M${left(from.column) + box} ${y0}H${left(column) - BETWEEN / 2}V${y1}H${left(column)}`;
    }),
  );
  /** @type {(column: number, y: number) => object} */
  const at = (column, y) => ({ left: `${left(column)}em`, top: `${y}em`, width: `${box}em` });
  const columns = piece.columns.map(({ title }, nth) => [
    h("div", { class: "bracket-title", style: at(nth, 0) }, h("span", null, title)),
    ...placed
      .filter(({ column }) => column === nth)
      .map(({ slot, row, title }) =>
        h(
          "div",
          { class: ["bracket-slot", slot.state], "data-key": slot.key, style: at(nth, top(row)) },
          h("small", null, caption(slot, title)),
          [0, 1].map((side) => line(slot, side, box)),
        ),
      ),
  ]);
  return h(
    "div",
    { class: "bracket", style: { "--wide": width, "--tall": height } },
    svg(
      "svg",
      { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
      svg("path", { d: lines.join("") }),
    ),
    columns,
  );
}

/** @type {(slot: HallSlot, title?: string) => string} */
function caption({ number, state, table }, title) {
  const where = state === "playing" && table && `table ${table}`;
  return capital([title, number && `match ${number}`, where].filter(Boolean).join(", "));
}

/** @type {(slot: HallSlot, side: number, box: number) => HTMLElement} */
function line({ names, labels, scores, winner }, side, box) {
  const fits = (box - BESIDE_NAME) / (labels[side].length * LETTER);
  const size = Math.max(0.62, Math.min(names[side] ? 1 : 0.8, fits));
  return h(
    "p",
    { class: [winner === side && "won", !names[side] && "unknown"] },
    h("span", { style: { "font-size": `${size}em` } }, labels[side]),
    " ",
    h("b", null, scores[side]),
  );
}
