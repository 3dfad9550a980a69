/** What an event prints. Each is shown first, as it will be on the paper. */

import { api } from "../api/api.js";
import { ask } from "../ui/dialog.js";
import { fill, h, styles } from "../ui/dom.js";
import { reachNotice } from "../ui/link.js";
import { drawMarks } from "../ui/marks.js";
import { toast } from "../ui/announce.js";
import { go, setTitle } from "../ui/router.js";
import { chart } from "./bracket.js";
import { pieces } from "./bracket-plan.js";
import { backTo } from "./frame.js";
import { small } from "./sheet.js";
import { partsOf, standings, termsList } from "./standings.js";
import { capital, day, sideName } from "./words.js";

/** @import {HallMatch, PlannedRound, TournamentView} from "../api/schema.d.ts" */
/** @import {Child} from "../ui/dom.js" */

const BLANK_CARDS = 6;
const MOST_STROKES = 15;

/** @type {Record<string, [title: string, draw: (view: TournamentView) => Child | Promise<Child>]>} */
const PAPERS = {
  "score-cards": ["Score cards", scoreCards],
  "table-cards": ["Table cards", tableCards],
  schedule: ["The schedule", schedule],
  bracket: ["The bracket", brackets],
  results: ["The results", results],
};

/** @type {(root: HTMLElement, id: string, kind: string) => Promise<void>} */
export async function showPaper(root, id, kind) {
  if (!Object.hasOwn(PAPERS, kind)) throw new Error("There is no page at this address.");
  const [title, draw] = PAPERS[kind];
  const [view] = await Promise.all([
    api.get(`api/tournaments/${encodeURIComponent(id)}`),
    styles("hall/paper"),
  ]);
  const paper = h("div", { class: ["paper", kind === "bracket" && "brackets"] }, await draw(view));
  if (root.isConnected) setTitle(`${title}: ${view.title}`);
  fill(
    root,
    backTo(`hall/${view.id}`, `Back to ${view.title}`),
    h(
      "div",
      { class: "row spread no-print" },
      h("h1", null, title),
      h("button", { class: "primary big", onclick: () => print() }, "Print"),
    ),
    paper,
  );
}

/** @type {(view: TournamentView, what: string) => HTMLElement} */
const heading = (view, what) =>
  h("h2", { class: "paper-title" }, view.title, " ", small(`${what} · ${day(view.now)}`));

/** @param {TournamentView} view */
function scoreCards({ title, matches, goal, settings }) {
  const open = matches.filter(({ marks }) => !marks);
  const blank = { sides: [[], []], best_of: settings.best_of ?? 1 };
  /** @param {Partial<Omit<HallMatch, "sides">> & {sides: string[][], best_of: number}} match */
  const card = ({ round, table, sides, best_of, title: stage }) => {
    const games = Array.from({ length: best_of }, (_, nth) =>
      best_of > 1 ? `Game ${nth + 1}` : capital(goal.unit),
    );
    const tally = () => goal.amount <= MOST_STROKES && drawMarks(0, { goal: goal.amount });
    /** @type {(label: string, cell: (side: string[]) => Child, look?: string) => HTMLElement} */
    const row = (label, cell, look) =>
      h(
        "tr",
        { class: look },
        h("th", { scope: "row" }, label),
        sides.map((side) => h("td", null, cell(side))),
      );
    return h(
      "section",
      { class: "score-card" },
      h("h2", null, `Table ${table ?? "____"}`, " ", small(`Round ${round ?? "____"}`)),
      h("p", null, [title, stage, `to ${goal.amount} ${goal.unit}`].filter(Boolean).join(" · ")),
      h(
        "table",
        null,
        h(
          "tbody",
          null,
          row("Side", sideName, "names"),
          games.map((game) => row(game, tally, goal.amount > MOST_STROKES ? "sums" : "tally")),
          row(best_of > 1 ? "Games" : "Total", () => null),
          row("Initials", () => null),
        ),
      ),
    );
  };
  const cards = open.length
    ? open.map(card)
    : Array.from({ length: BLANK_CARDS }, () => card(blank));
  return h("div", { class: "paper-cards" }, cards);
}

/** @param {TournamentView} view */
async function tableCards({ id, title }) {
  const { follow, tables } = await api.post(`api/tournaments/${id}/cards`);
  /** @type {(name: string, qr: string, how: string, link?: string) => HTMLElement} */
  const card = (name, qr, how, link) =>
    h(
      "section",
      { class: "table-card" },
      h("p", null, title),
      h("h2", null, name),
      h("img", { src: qr, alt: `QR code: ${name}` }),
      h("p", null, how),
      link && h("a", { class: "button quiet no-print", href: link }, `Open ${name.toLowerCase()}`),
    );
  async function replace() {
    const why = "Every card printed so far stops working, and you print new ones.";
    if (!(await ask("Cancel these cards?", why, { yes: "Make new cards", no: "Keep them" })))
      return;
    await api.delete(`api/tournaments/${id}/cards`);
    await go(`hall/${id}/print/table-cards`, { replace: true });
  }
  const point = "Point your phone’s camera here";
  return [
    h("div", { class: "no-print" }, reachNotice(follow.reach)),
    h(
      "div",
      { class: "paper-cards" },
      tables.map(({ table, qr, link }) =>
        card(`Table ${table}`, qr, `${point} to send this table’s score.`, link),
      ),
      card("Where do I sit?", follow.qr, `${point}, and pick your name.`),
    ),
    h(
      "button",
      { class: "danger no-print", onclick: () => replace().catch(toast) },
      "A card has gone astray",
    ),
  ];
}

/** @param {TournamentView} view */
async function schedule(view) {
  const { rounds } = await api.get(`api/tournaments/${view.id}/schedule`);
  /** @param {PlannedRound} planned */
  const part = ({ round, drawn, matches, sitting_out: out }) => {
    const rows = matches.map(({ table, sides, title }) =>
      h(
        "tr",
        null,
        h("th", { scope: "row" }, table ? `Table ${table}` : "Waits"),
        sides.map((side) => h("td", null, sideName(side))),
        matches.some((it) => it.title) && h("td", { class: "paper-stage" }, title),
      ),
    );
    return h(
      "section",
      { class: "paper-round" },
      h("h3", null, `Round ${round}`, !drawn && [" ", small("if nobody comes or goes")]),
      h("table", null, h("tbody", null, rows)),
      out.length > 0 && h("p", null, `Sitting out: ${out.join(", ")}`),
    );
  };
  const none = h("p", null, "Who plays whom is not known until the first round is drawn.");
  return [
    heading(view, "Schedule"),
    termsList(view.terms),
    rounds.length ? rounds.map(part) : none,
  ];
}

/** @param {TournamentView} view */
function brackets(view) {
  const sheets = partsOf(view).flatMap(({ name, bracket }) =>
    pieces(bracket, { tall: 8, wide: 6 }).map((piece) =>
      h(
        "section",
        { class: "paper-bracket" },
        heading(view, [name, piece.name].filter(Boolean).join(": ")),
        chart(piece),
      ),
    ),
  );
  return sheets.length ? sheets : h("p", null, "No bracket has been drawn.");
}

/** @param {TournamentView} view */
function results(view) {
  const rounds = [...new Set(view.matches.map(({ round }) => round))].map((number) => {
    const told = view.matches
      .filter(({ round }) => round === number)
      .map(
        ({ title, says, marks }) => `${title && `${title}: `}${says}${marks ? "" : " (not over)"}`,
      );
    return h(
      "section",
      { class: "paper-round" },
      h("h3", null, `Round ${number}`),
      termsList(told),
    );
  });
  const tables = partsOf(view).filter(({ bracket }) => !bracket.length);
  const sofar = { name: "So far", standings: view.standings, going_on: null, bracket: [] };
  return [
    heading(view, view.heading),
    ...[standings(view, tables.length ? tables : [sofar])].flat(),
    h("h2", null, "Matches"),
    rounds,
    view.set_aside.length > 0 && [
      h("h2", null, "Played, and then set aside"),
      termsList(view.set_aside),
    ],
    h("section", { class: "paper-round" }, h("h2", null, "How it was run"), termsList(view.terms)),
  ];
}
