/** Things a player may ask to see or hear again. */

import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { sidesOf } from "./moment.js";
import { describe, tile } from "./tile.js";
import * as words from "./words.js";

/** @typedef {import("./moment.js").Moment} Moment */

/** @param {Moment} moment */
export function showTrumps(moment) {
  const { scene, trumps } = moment;
  if (!trumps.length) {
    return moment.declared
      ? openDialog(words.trumpsInWords(scene), h("p", null, "There are no trumps in this hand."))
      : openDialog("Trumps", h("p", null, "The player who wins the bid names trumps. That is still to come."));
  }
  const played = [...moment.tricks.flatMap((trick) => trick.plays.map((/** @type {any} */ p) => p.domino)), ...moment.trick.map((play) => play.action)];
  const ladder = trumps.map((name) => {
    const where = played.includes(name) ? "played" : moment.hand.includes(name) ? "yours" : "";
    return h("li", { class: where }, tile(moment, name), h("small", null, where));
  });
  return openDialog(
    words.trumpsInWords(scene),
    h("p", null, "From the highest on the left to the lowest. Any trump beats any other domino."),
    h("ol", { class: "lineup ladder" }, ladder),
  );
}

/** @param {Moment} moment */
export function showLastTrick(moment) {
  const { scene, tricks } = moment;
  const shown = moment.over ? tricks : tricks.slice(-1);
  const sections = shown.map((trick) => {
    const plays = trick.plays.map((/** @type {any} */ { seat, domino }, /** @type {number} */ nth) =>
      h(
        "li",
        { class: seat === trick.seat && "winning" },
        h("small", { class: "name" }, words.nameOf(scene, seat)),
        tile(moment, domino),
        h("small", null, [!nth && "led", seat === trick.seat && "won"].filter(Boolean).join(", ")),
      ),
    );
    return h(
      "div",
      { class: "stack tight" },
      shown.length > 1 && h("h3", null, `Trick ${trick.number}`),
      h("ol", { class: "lineup" }, plays),
      h("p", null, words.lineInWords(words.trickLine(scene, trick))),
    );
  });
  const none = h("p", null, "No trick has been played yet in this hand.");
  const dialog = openDialog(shown.length > 1 ? "The tricks" : "The last trick", sections.length ? sections : none);
  dialog.querySelector(".dialog-body")?.lastElementChild?.scrollIntoView({ block: "nearest" });
}

/**
 * Questions asked with one key, and answered in words.
 * @type {Record<string, {about: string, answer: (moment: Moment, hand: string[]) => string}>}
 */
export const QUESTIONS = {
  h: {
    about: "Your hand",
    answer: (moment, hand) => `You hold ${hand.map((name) => describe(moment, name)).join("; ") || "nothing"}.`,
  },
  b: {
    about: "The bid and trumps",
    answer: ({ scene, bidder, bid, declared }) =>
      (bidder ? `${words.nameOf(scene, bidder)} bid ${bid}.` : "Nobody has bid.") +
      (declared ? ` ${words.trumpsInWords(scene)}.` : ""),
  },
  t: {
    about: "The trick on the table",
    answer: ({ scene, trick }) => {
      if (!trick.length) return "Nothing has been led.";
      const plays = trick.map((play) => `${words.nameOf(scene, play.seat)} ${play.action}`);
      return `${plays.join(", ")}. Winning: ${words.nameOf(scene, trick[trick.length - 1].winning)}.`;
    },
  },
  l: {
    about: "The last trick",
    answer: ({ scene, tricks }) => {
      const last = tricks.at(-1);
      if (!last) return "No trick has been played yet.";
      const plays = last.plays.map((/** @type {any} */ p) => `${words.nameOf(scene, p.seat)} ${p.domino}`);
      return `${plays.join(", ")}. ${words.trickLine(scene, last).head}`;
    },
  },
  p: {
    about: "Points taken and needed",
    answer: (moment) =>
      sidesOf(moment.scene)
        .map((side) => {
          const taken = `${words.sideName(moment.scene, side)} have ${words.some(moment.taken[side], "point")}`;
          return `${[taken, words.stillNeeded(moment, side)].filter(Boolean).join(", ")}.`;
        })
        .join(" "),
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
  const cells = rows.map(([key, about]) => h("tr", null, h("th", { scope: "row" }, key), h("td", null, about)));
  openDialog("Keys", h("table", null, h("tbody", null, cells)));
}
