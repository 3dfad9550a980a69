/** What a lesson may lay on the table in place of the game. */

import { sidesOf } from "../board/moment.js";
import { pileOf } from "../board/piles.js";
import { tile } from "../board/tile.js";
import { nameOf } from "../board/words.js";
import { h } from "../ui/dom.js";
import { domino } from "../ui/domino.js";
import { drawMarks } from "../ui/marks.js";

/** @import {TrickPlay} from "../api/schema.d.ts" */
/** @typedef {import("../board/moment.js").Moment} Moment */
/** @typedef {import("../ui/dom.js").Child} Child */

const ENDS = [6, 5, 4, 3, 2, 1, 0];
const SET = ENDS.flatMap((high) =>
  ENDS.filter((low) => low <= high).map((low) => `${high}-${low}`),
);

/** @type {(look: string, label: string, ...content: Child[]) => HTMLElement} */
const figure = (look, label, ...content) =>
  h("div", { class: look, role: "img", "aria-label": label }, ...content);

/** @type {Record<string, (moment: Moment) => Child>} */
export const PICTURES = {
  set: () =>
    figure(
      "whole-set",
      "The 28 dominoes, from the double six down to the double blank",
      SET.map((name) => domino(name)),
    ),

  heap: () =>
    figure(
      "whole-set face-down",
      "The 28 dominoes, face down",
      SET.map((_, nth) => h("span", { style: { rotate: `${(nth * 67) % 180}deg` } }, domino(null))),
    ),

  count: (moment) => {
    const { count } = moment.scene;
    const names = Object.keys(count).sort((a, b) => count[b] - count[a]);
    const each = names.map((name) =>
      h("div", null, domino(name), h("b", null, count[name]), h("span", { class: "sr-only" }, ",")),
    );
    return h("div", { class: "five-count" }, each);
  },

  edge: (moment) => {
    /** @param {string[]} names */
    const row = (names) => h("div", null, ...names.map((name) => domino(name, { sideways: true })));
    const label =
      "Seven dominoes standing on their long edges: a row of four behind a row of three";
    return figure("on-edge", label, row(moment.hand.slice(0, 4)), row(moment.hand.slice(4)));
  },

  all: () =>
    h(
      "div",
      { class: "scrap" },
      h("div", null, h("b", null, "We"), drawMarks(7, { from: 0 })),
      h("div", null, h("b", null, "They"), drawMarks(4)),
    ),

  pile: (moment) => pileOf(moment, sidesOf(moment.scene)[0]),

  "their-pile": (moment) => pileOf(moment, sidesOf(moment.scene)[1]),

  stacked: (moment) => {
    const tops = { ...moment, tricks: moment.tricks.slice(-2) };
    return h("div", { class: "stacked" }, pileOf(tops, sidesOf(moment.scene)[0]));
  },

  played: (moment) => [h("p", { class: "caption" }, "Played so far"), tricksPlayed(moment)],
};

/**
 * Every finished trick, as the dominoes lie face up beside the players at a real table.
 * @param {Moment} moment
 */
export function tricksPlayed(moment) {
  if (!moment.tricks.length) return h("p", null, "No trick has been played yet.");
  /** @param {TrickPlay} play */
  const shown = ({ seat, domino: name }) =>
    h("div", null, h("small", null, nameOf(moment.scene, seat)), tile(moment, name));
  return h(
    "ol",
    { class: "past-tricks", "aria-label": "Tricks played", "data-tricks": moment.tricks.length },
    moment.tricks.map((trick) => h("li", null, trick.plays.map(shown))),
  );
}
