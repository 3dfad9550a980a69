/** Words for who is at a table, and the shapes that the family pages share. */

/** @typedef {Record<string, any>} View As in docs/api.md. */
/**
 * One table, as its parts see it.
 * @typedef {object} Table
 * @property {string} id
 * @property {{levels: string[], phrases: string[]}} about
 * @property {(action: string) => unknown} send
 * @property {(method: "post" | "put" | "patch" | "delete", path: string, body?: unknown) => Promise<boolean>} request
 *   Asks something of this table and shows the view that comes back, or the refusal.
 */
/** @typedef {{element: HTMLElement, update: (view: View) => void}} Part */

/** @type {Record<string, string>} */
export const PLACES = { N: "North", E: "East", S: "South", W: "West" };
export const SEATS = Object.keys(PLACES);

/** @param {string} seat */
export const across = (seat) => SEATS[(SEATS.indexOf(seat) + 2) % 4];

/**
 * @param {View} view
 * @param {string} seat
 * @returns {string}
 */
export const nameAt = (view, seat) => view.seats[seat].name ?? PLACES[seat];

/** @param {View} view */
export const people = (view) =>
  SEATS.filter((s) => view.seats[s].person).map((s) => nameAt(view, s));

/** @param {View} view */
export const openSeats = (view) => SEATS.filter((seat) => view.seats[seat].open);

/** @param {string[]} words */
export const listed = (words) =>
  [words.slice(0, -1).join(", "), words.at(-1)].filter(Boolean).join(" and ");
