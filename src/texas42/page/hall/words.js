/** What several of the hall's pages call things. */

/** @import {HallBoard, HallMatch} from "../api/schema.d.ts" */

export const MOST_ENTRANTS = 128;

/** @param {{format: HallBoard["format"]}} event */
export const entrantWord = ({ format }) => (format === "mixer" ? "player" : "team");

/** @param {string} words */
export const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);

/** @param {string[]} side */
export const sideName = (side) => side.join(" and ");

/** @param {Pick<HallMatch, "table" | "marks">} match */
export const placeOf = ({ table, marks }) =>
  table ? `Table ${table}` : marks ? "No table" : "Waiting for a table";

/** @param {number[]} marks */
export const score = (marks) => marks.join("–");

/** @type {<T extends {name: string}>(all: T[]) => T[]} */
export const byName = (all) =>
  [...all].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));

/** Whether a name has what was typed in it, whatever the capitals and accents. */
export const answersTo = (/** @type {string} */ name, /** @type {string} */ typed) =>
  plain(name).includes(plain(typed.trim()));

/** @param {string} words */
const plain = (words) => words.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** @param {number} seconds Since 1970. */
export const day = (seconds) =>
  new Date(seconds * 1000).toLocaleDateString(undefined, { dateStyle: "medium" });
