/** After a hand: who made or was set and why, the sum, and all four hands as dealt. */

import { h } from "../ui/dom.js";
import { drawMarks } from "../ui/marks.js";
import { seatsAround, sidesOf, winnerOf } from "./moment.js";
import { tile } from "./tile.js";
import { bidOf, nameOf, resultLine, sideLabel, spellsAll, winnerInWords } from "./words.js";

/** @import {Seat, Sides} from "../api/schema.d.ts" */

/** @param {import("./moment.js").Moment} moment */
export function summaryOf(moment) {
  const { scene } = moment;
  const { head, more } = resultLine(scene);
  const story = winnerOf(scene)
    ? [
        h(
          "h2",
          { class: "winner" },
          spellsAll(scene) && [drawMarks(7, { from: 0, label: "ALL!" }), " "],
          winnerInWords(scene),
        ),
        h("p", null, h("b", null, head), " ", more),
      ]
    : [h("h2", null, head), h("p", null, more)];
  const [you, left, partner, right] = seatsAround(scene);
  return [
    h("div", { class: "verdict" }, h("div", null, story), scene.needs && sum(scene)),
    h(
      "div",
      { class: "dealt" },
      h(
        "div",
        null,
        [you, partner, left, right].map((seat) => dealt(moment, seat)),
      ),
    ),
  ];
}

/** @param {import("./moment.js").Scene} scene */
function sum(scene) {
  const { tricks, count, points } = scene.result ?? {};
  if (!tricks || !count || !points) return null;
  /** @param {Sides} score */
  const both = (score) => score.NS + score.EW;
  /** @type {(name: string, figures: number[]) => HTMLElement} */
  const row = (name, figures) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, name),
      figures.map((figure) => h("td", null, figure)),
    );
  const allCount = Object.values(scene.count).reduce((a, b) => a + b);
  const unplayed = [7 - both(tricks), allCount - both(count)];
  const headings = ["Tricks", "+ Count", "= Points"].map((text) => h("th", { scope: "col" }, text));
  return h(
    "table",
    { class: "sum", "data-spot": "sum" },
    h("thead", null, h("tr", null, h("td"), headings)),
    h(
      "tbody",
      null,
      sidesOf(scene).map((side) =>
        row(sideLabel(scene, side), [tricks[side], count[side], points[side]]),
      ),
      unplayed[0] > 0 && row("Not played", [...unplayed, unplayed[0] + unplayed[1]]),
    ),
  );
}

/** @type {(moment: import("./moment.js").Moment, seat: Seat) => HTMLElement | null} */
function dealt(moment, seat) {
  const names = moment.scene.shown[seat]?.dealt;
  if (!names) return null;
  const ordered = new Set([...moment.trumps.filter((trump) => names.includes(trump)), ...names]);
  const name = nameOf(moment.scene, seat);
  return h(
    "div",
    { role: "group", "aria-label": `Dealt to ${name}` },
    h(
      "p",
      { class: "whose" },
      h("b", { class: "name", title: name }, name),
      " ",
      h("small", null, bidOf(moment, seat)),
    ),
    h(
      "span",
      { class: "dominoes" },
      [...ordered].map((each) => tile(moment, each)),
    ),
  );
}
