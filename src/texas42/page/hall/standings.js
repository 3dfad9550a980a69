/** Standings: a table for everybody, or one for each pool, and the brackets. */

import { some } from "../board/words.js";
import { h, unseen } from "../ui/dom.js";
import { bracket } from "./bracket.js";
import { small } from "./sheet.js";
import { capital, entrantWord, score } from "./words.js";

/** @import {HallBoard, HallGroup, HallStanding, LadderRow} from "../api/schema.d.ts" */
/** @typedef {Pick<HallGroup, "name" | "standings" | "going_on" | "bracket">} Part */

/**
 * @template {HallStanding | LadderRow} Row
 * @param {Row[]} rows
 * @param {object} how
 * @param {string} how.who What a row is.
 * @param {string} how.unit
 * @param {boolean} how.average
 * @param {(row: Row) => string} how.note
 * @param {number | null} [how.line] It is ruled under so many rows.
 */
export function standingsTable(rows, { who, unit, average, note, line }) {
  const level = rows.some((row) => row.drawn);
  const heads = ["Won", "Lost", level && "Level", capital(unit), average && "A match"];
  const body = rows.map((row, nth) => {
    const marks = score([row.marks_for, row.marks_against]);
    const cells = [row.won, row.lost, level && row.drawn, marks, average && row.average.toFixed(2)];
    return h(
      "tr",
      { class: nth + 1 === line && "last-on" },
      h("td", { class: "place" }, row.place),
      h("th", { scope: "row" }, h("span", null, row.name), note(row) && [" ", small(note(row))]),
      cells.map((cell) => cell !== false && h("td", { class: "number" }, cell)),
    );
  });
  const head = h(
    "tr",
    null,
    h("th", { scope: "col" }, unseen("Place")),
    h("th", { scope: "col" }, capital(who)),
    heads.map((it) => it && h("th", { scope: "col", class: "number" }, it)),
  );
  return h("table", { class: "hall-standings" }, h("thead", null, head), h("tbody", null, body));
}

/** @type {(view: HallBoard, rows: HallStanding[], line: number | null) => HTMLElement} */
export function placesTable(view, rows, line) {
  const alone = view.format === "mixer";
  /** @param {HallStanding} row */
  const note = ({ note, byes }) =>
    [note, byes > 0 && (alone ? `Sat out ${byes}` : some(byes, "bye"))].filter(Boolean).join(". ");
  const how = { who: entrantWord(view), unit: view.goal.unit, average: view.rank_by === "average" };
  return standingsTable(rows, { ...how, note, line });
}

/**
 * What there is to show, the latest first. A part with a bracket is shown as that.
 * @param {HallBoard} view
 * @returns {Part[]}
 */
export function partsOf({ groups, standings, status }) {
  const stages = groups.some((group) => group.stage > 0);
  const parts = [...groups]
    .sort((a, b) => b.stage - a.stage)
    .map((group) => {
      const usual = group.stage ? "Knockout" : stages ? "Qualifying" : "Standings";
      return { ...group, name: group.name || (group.bracket.length ? "Knockout" : usual) };
    });
  if (status !== "over") return parts;
  const final = { name: "Final places", standings, going_on: null, bracket: [] };
  if (stages) return [final, ...parts];
  const places = parts.map((part) => ({
    ...part,
    name: parts.length > 1 ? `${part.name}: final places` : final.name,
    bracket: [],
  }));
  return [...places, ...parts.filter((part) => part.bracket.length)];
}

/** @type {(view: HallBoard, parts?: Part[]) => import("../ui/dom.js").Child} */
export function standings(view, parts = partsOf(view)) {
  if (!parts.length) return h("p", null, "There are no standings until the first round is drawn.");
  const sections = parts.map((part) =>
    h(
      "section",
      { class: ["hall-part", part.bracket.length > 0 && "wide"], "data-key": part.name },
      h("h2", null, part.name),
      part.bracket.length
        ? bracket(part.bracket, part.name)
        : placesTable(view, part.standings, part.going_on),
    ),
  );
  const key = [
    `${capital(view.goal.unit)} are those scored, and then those given up.`,
    parts.some((part) => part.standings.some((row) => row.decided_by)) &&
      "A note that begins “On” names the tie-break that decided the place.",
    parts.some((part) => part.going_on) && "Those above the heavy line go on.",
  ];
  return [
    h("div", { class: "hall-parts" }, sections),
    parts.some((part) => !part.bracket.length) &&
      h("p", { class: "muted" }, key.filter(Boolean).join(" ")),
  ];
}

/** @param {string[]} terms */
export const termsList = (terms) =>
  h(
    "ul",
    { class: "hall-points" },
    terms.map((term) => h("li", null, term)),
  );

/** @param {string[]} terms */
export const howItIsRun = (terms) =>
  h("details", null, h("summary", null, "How it is run"), termsList(terms));
