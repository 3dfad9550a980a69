/** Things a player may ask to see or hear again. */

import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { patch } from "../ui/patch.js";
import { isWithheld, sidesOf } from "./moment.js";
import { pileOf, tricksWonBy } from "./piles.js";
import { describe, tile } from "./tile.js";
import * as words from "./words.js";

/** @import {TrickEvent} from "../api/schema.d.ts" */
/** @typedef {import("./moment.js").Moment} Moment */

const PILES = ["Our pile", "Their pile"];

/** @param {Moment} moment */
function ladder(moment) {
  const rungs = moment.trumps.map((name) => {
    const gone = moment.gone.includes(name);
    const where = gone ? "gone" : moment.hand.includes(name) ? "yours" : "";
    return h("li", { class: where }, tile(moment, name), h("small", null, where));
  });
  return h("ol", { class: "lineup ladder" }, rungs);
}

/** @type {(moment: Moment, trick: TrickEvent) => HTMLElement} */
function lineUp(moment, trick) {
  const items = trick.plays.map(({ seat, domino }, nth) =>
    h(
      "li",
      { class: seat === trick.seat && "winning" },
      h("small", null, words.nameOf(moment.scene, seat)),
      tile(moment, domino),
      h("small", null, [!nth && "led", seat === trick.seat && "won"].filter(Boolean).join(", ")),
    ),
  );
  return h("ol", { class: "lineup" }, items);
}

/**
 * Where there is room, the last trick stays in sight.
 * @param {HTMLElement} place
 * @param {Moment} moment
 */
export function drawGlance(place, moment) {
  const last = moment.tricks.filter((trick) => trick !== moment.finished).at(-1);
  patch(place, last && h("div", null, h("p", null, "Last trick"), lineUp(moment, last)));
}

/** @param {Moment} moment */
export function showTrumps(moment) {
  /** @param {string} sentence */
  const said = (sentence) => h("p", null, sentence);
  const title = moment.scene.says.trumps;
  if (!moment.declared || !title) {
    return openDialog("Trumps", said("The player who wins the bid names trumps. Nobody has yet."));
  }
  if (isWithheld(moment.scene, "trumps")) {
    return openDialog(title, said("As at a real table, nothing marks the trumps for you."));
  }
  if (!moment.trumps.length) return openDialog(title, said("There are no trumps in this hand."));
  const order = "From the highest on the left to the lowest. Any trump beats any other domino.";
  return openDialog(title, said(order), ladder(moment));
}

/**
 * The last trick, or every trick once the hand is over.
 * @param {Moment} moment
 */
export function showLastTrick(moment) {
  const shown = moment.over ? [...moment.tricks].reverse() : moment.tricks.slice(-1);
  const sections = shown.map((trick) =>
    h(
      "div",
      { class: "stack tight" },
      shown.length > 1 && h("h3", null, `Trick ${trick.number}`),
      lineUp(moment, trick),
      h("p", null, words.lineInWords(words.trickLine(moment.scene, trick))),
    ),
  );
  const counting = isWithheld(moment.scene, "points") && piles(moment);
  openDialog(shown.length > 1 ? "The tricks, last first" : "The last trick", sections, counting);
}

/** @param {Moment} moment */
export const showPiles = (moment) => openDialog("The piles", piles(moment));

/** @param {Moment} moment */
function piles(moment) {
  return sidesOf(moment.scene).map((side, nth) =>
    h("div", { class: "stack tight" }, h("h3", null, PILES[nth]), pileOf(moment, side)),
  );
}

/** @param {Moment} moment */
function pilesInWords(moment) {
  const said = sidesOf(moment.scene).map((side, nth) => {
    const tricks = tricksWonBy(moment, side).map(({ plays }) =>
      plays.map((p) => p.domino).join(", "),
    );
    return `${PILES[nth]}: ${tricks.join("; ") || "no tricks"}.`;
  });
  return said.join(" ");
}

/** @param {Moment} moment */
function pointsInWords(moment) {
  const said = sidesOf(moment.scene).map((side) => {
    const amount = moment.forPoints
      ? words.some(moment.taken[side], "point")
      : words.some(tricksWonBy(moment, side).length, "trick");
    const taken = `${words.sideName(moment.scene, side)} have ${amount}`;
    return `${[taken, words.stillNeeded(moment, side)].filter(Boolean).join(", ")}.`;
  });
  return said.join(" ");
}

/**
 * Questions asked with one key, and answered in words.
 * @type {Record<string, {about: string, answer: (moment: Moment, hand: string[]) => string}>}
 */
export const QUESTIONS = {
  h: {
    about: "Your hand",
    answer: (moment, hand) =>
      `You hold ${hand.map((name) => describe(moment, name)).join("; ") || "nothing"}.`,
  },
  b: {
    about: "The bid and trumps",
    answer: ({ scene, bidder, bids, declared }) => {
      const said = declared ? scene.says.contract : bids[bidder ?? ""]?.says;
      return words.filled(scene, said ?? "Nobody has bid.");
    },
  },
  t: {
    about: "The trick on the table",
    answer: ({ scene, trick }) => {
      if (!trick.length) return "Nothing has been led.";
      const plays = trick.map((play) => `${words.nameOf(scene, play.seat)} ${play.action}`);
      const { winning } = trick[trick.length - 1];
      return `${plays.join(", ")}.${winning ? ` Winning: ${words.nameOf(scene, winning)}.` : ""}`;
    },
  },
  l: {
    about: "The last trick",
    answer: ({ scene, tricks }) => {
      const last = tricks.at(-1);
      if (!last) return "No trick has been played yet.";
      const plays = last.plays.map((p) => `${words.nameOf(scene, p.seat)} ${p.domino}`);
      return `${plays.join(", ")}. ${words.trickLine(scene, last).head}`;
    },
  },
  p: {
    about: "Points taken and needed",
    answer: (moment) => (isWithheld(moment.scene, "points") ? pilesInWords : pointsInWords)(moment),
  },
  s: { about: "The score", answer: words.scoreInWords },
};

export function showKeys() {
  const rows = [
    ["← →", "Move among your dominoes or the bids"],
    ["Enter", "Play or choose"],
    ["Shift ← →", "Arrange your hand"],
    ...Object.entries(QUESTIONS).map(([key, { about }]) => [key.toUpperCase(), about]),
  ];
  const cells = rows.map(([key, about]) =>
    h("tr", null, h("th", { scope: "row" }, key), h("td", null, about)),
  );
  openDialog("Keys", h("table", null, h("tbody", null, cells)));
}
