/** Where the boxes of a bracket go, and how a large one is cut up for a screen or a page. */

/** @import {HallColumn, HallSlot} from "../api/schema.d.ts" */
/**
 * @typedef {object} Piece
 * @property {string} name Empty where it is the whole.
 * @property {HallColumn[]} columns
 * @property {HallColumn[]} under Matches that hang under the last column, such as for third place.
 */

/**
 * @param {HallColumn[]} all
 * @param {{tall?: number, wide?: number}} [most] Boxes down, and columns across.
 * @returns {Piece[]}
 */
export function pieces(all, { tall = Infinity, wide = Infinity } = {}) {
  const of = (/** @type {string[]} */ ...parts) => all.filter(({ part }) => parts.includes(part));
  const losers = of("losers");
  const top = cut(of("winners", "final"), tall, wide, losers.length ? "Winners’ side" : "");
  const last = top.at(-1);
  if (last) last.under = of("again", "third").filter(({ slots }) => slots.some(isDrawn));
  return [...top, ...cut(losers, tall, wide, "Losers’ side")].filter(({ columns }) =>
    columns.some(({ slots }) => slots.some(isDrawn)),
  );
}

/** @param {HallSlot} slot */
export const isDrawn = (slot) => slot.state !== "unneeded";

/** @type {(columns: HallColumn[], tall: number, wide: number, side: string) => Piece[]} */
function cut(columns, tall, wide, side) {
  /** @type {HallColumn[][]} */
  const made = [];
  let left = columns.filter(({ slots }) => slots.some(isDrawn));
  while (left.length) {
    const many = Math.max(1, Math.ceil(left[0].slots.length / tall));
    const could = left.filter(({ slots }) => slots.length >= many).length;
    const taken = left.slice(0, Math.ceil(could / Math.max(1, Math.ceil(could / wide))));
    for (let nth = 0; nth < many; nth++)
      made.push(
        taken.map((column) => {
          const each = column.slots.length / many;
          return { ...column, slots: column.slots.slice(nth * each, (nth + 1) * each) };
        }),
      );
    left = left.slice(taken.length);
  }
  return made.map((its, nth) => {
    const part = made.length > 1 && `part ${nth + 1} of ${made.length}`;
    return { name: [side, part].filter(Boolean).join(", "), columns: its, under: [] };
  });
}

/**
 * Each box stands level with those whose winners come to it. Rows are counted from 0.
 * @param {Piece} piece
 * @returns {{slot: HallSlot, column: number, row: number, title?: string}[]}
 */
export function places({ columns, under }) {
  /** @type {Map<string | null, number>} */
  const rows = new Map();
  const placed = columns.flatMap(({ slots }, column) =>
    slots.map((slot, nth) => {
      const from = slot.winners_of.flatMap((key) => rows.get(key) ?? []);
      const row = from.length ? from.reduce((a, b) => a + b) / from.length : nth;
      rows.set(slot.key, row);
      return { slot, column, row };
    }),
  );
  const { column, row } = placed[placed.length - 1];
  return [
    ...placed.filter(({ slot }) => isDrawn(slot)),
    ...under.map(({ slots: [slot], title }, nth) => ({
      slot,
      column,
      row: row + 1.4 * (nth + 1),
      title,
    })),
  ];
}
