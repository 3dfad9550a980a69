/** What the television shows, a screenful at a time. */

import { h } from "../ui/dom.js";
import { chart } from "./bracket.js";
import { pieces } from "./bracket-plan.js";
import { figure } from "./match-card.js";
import { small } from "./sheet.js";
import { partsOf, placesTable } from "./standings.js";
import { byName, sideName } from "./words.js";

/** @import {HallBoard, HallEntrant, HallMatch} from "../api/schema.d.ts" */
/** @import {Child} from "../ui/dom.js" */
/** @typedef {{share: number, draw: () => HTMLElement}} Block `share` is in sixths of a screen. */

const SCREEN = 6;
/** With more matches than this, people find their own name sooner than their table. */
const BY_TABLE = 12;
/** The most lines in a block: of matches beside the standings, of names, of places, and of a pool. */
const [MATCHES, NAMES, PLACES, POOL] = [4, 16, 16, 5];
const BRACKET = { tall: 4, wide: 4 };

/**
 * @param {HallBoard} view
 * @returns {Block[][]} At least one.
 */
export function slides(view) {
  if (!view.round) return packed(entries(view));
  // While a large room is finding its seats, nothing else takes a turn.
  const finding = view.matches.length > BY_TABLE && !view.matches.some(({ marks }) => marks);
  const kinds = [seats(view), finding ? [] : places(view)];
  const together = packed(kinds.flat());
  return together.length > 1 ? kinds.filter((blocks) => blocks.length).flatMap(packed) : together;
}

/** @param {Block[]} blocks */
function packed(blocks) {
  /** @type {Block[][]} */
  const made = [[]];
  for (const block of blocks) {
    const last = made[made.length - 1];
    const used = last.reduce((sum, { share }) => sum + share, 0);
    if (used + block.share > SCREEN) made.push([block]);
    else last.push(block);
  }
  return made;
}

/** @type {(share: number, title: string, body: () => Child) => Block} */
const block = (share, title, body) => ({
  share,
  draw: () => h("section", { class: "tv-block" }, h("h2", null, title), body()),
});

/** @type {<T>(all: T[], most: number) => T[][]} As few parts as will do, and as even. */
function shared(all, most) {
  const many = Math.ceil(all.length / most);
  const each = Math.ceil(all.length / many);
  return Array.from({ length: many }, (_, nth) => all.slice(nth * each, (nth + 1) * each));
}

/** @type {(entrants: HallEntrant[], title: string, share: number, beside: (it: HallEntrant) => Child) => Block[]} */
function byNames(entrants, title, share, beside) {
  const lists = shared(byName(entrants), NAMES);
  return lists.map((some) => {
    const ends = new Set(
      [some[0], some[some.length - 1]].map(({ name }) => [...name][0].toUpperCase()),
    );
    const rows = () =>
      some.map((it) =>
        h("tr", null, h("th", { scope: "row" }, h("span", null, it.name)), beside(it)),
      );
    const heading = lists.length > 1 ? `${title}, ${[...ends].join(" to ")}` : title;
    return block(share, heading, () => h("table", { class: "tv-names" }, h("tbody", null, rows())));
  });
}

/** @param {HallBoard} view */
function entries({ entrants }) {
  const present = entrants.filter(({ withdrawn }) => !withdrawn);
  if (!present.length) return [block(SCREEN, "Give the director your name", () => null)];
  return byNames(present, "Entered", 2, () => null);
}

/** @param {HallBoard} view */
function seats({ matches, entrants, sitting_out: out, status }) {
  const open = matches.filter(({ marks }) => !marks);
  if (status === "over") return [];
  if (open.length <= BY_TABLE) {
    const listed = matches.length <= BY_TABLE ? matches : open;
    const lists = shared(listed, Math.max(MATCHES, Math.ceil(listed.length / 2)));
    return lists.map((some, nth) =>
      block(3, open.length ? "Who sits where" : "This round", () => [
        h("ul", { class: "tv-matches" }, some.map(matchRow)),
        nth === lists.length - 1 &&
          out.length > 0 &&
          h("p", { class: "tv-out" }, h("b", null, "Sitting out: "), out.join(", ")),
      ]),
    );
  }
  const sides = open.flatMap(({ sides }) => sides);
  const partners = sides[0].length > 1;
  const seated = entrants.filter(({ match, name }) => match || out.includes(name));
  return byNames(seated, "Tables", partners ? 3 : 2, ({ name, match, table }) => {
    const partner = sides.find((side) => side.includes(name))?.find((other) => other !== name);
    return [
      h("td", { class: "tv-table" }, table ?? small(match ? "waits" : "sits out")),
      partners && h("td", null, partner && small(`with ${partner}`)),
    ];
  });
}

/** @param {HallMatch} match */
function matchRow(match) {
  const sides = match.sides.map((side, nth) =>
    h(
      "p",
      { class: match.winner === nth && "won" },
      h("span", null, sideName(side)),
      " ",
      h("b", null, figure(match, nth)),
    ),
  );
  const table = h("b", { class: "tv-table" }, small(match.table ? "Table " : "Waits"), match.table);
  return h("li", { class: match.marks && "done" }, table, h("div", null, sides));
}

/** @param {HallBoard} view */
function places(view) {
  const stage = Math.max(...view.groups.map((group) => group.stage));
  const parts = partsOf(view).filter((part) => !("stage" in part) || part.stage === stage);
  return parts.flatMap(({ name, standings, going_on: line, bracket }) => {
    if (bracket.length) return charts(name, bracket, view.status === "over");
    if (view.round === 1 && !view.matches.some(({ marks }) => marks)) return [];
    const lists = shared(standings, PLACES);
    const share = parts.length > 2 && standings.length <= POOL ? 1 : 3;
    return lists.map((rows, nth) =>
      block(share, name, () => placesTable(view, rows, line && line - nth * lists[0].length)),
    );
  });
}

/**
 * Of a bracket too large for one screen, only the pieces where something is happening.
 * @type {(name: string, bracket: HallBoard["groups"][0]["bracket"], over: boolean) => Block[]}
 */
function charts(name, bracket, over) {
  const settled = ["played", "bye", "unneeded"];
  const recent = bracket.filter(
    ({ slots }) => slots.length <= BRACKET.tall || !slots.every((it) => settled.includes(it.state)),
  );
  return pieces(recent, BRACKET)
    .filter(({ columns }) => over || columns[0].slots.some(({ names }) => names.some(Boolean)))
    .map((piece) =>
      block(
        piece.columns.length > 2 ? SCREEN : 3,
        [name, piece.name].filter(Boolean).join(": "),
        () => chart(piece),
      ),
    );
}
