/** The report on a whole game: the few decisions that decided it, and one thing to work on. */

import { announce } from "../ui/announce.js";
import { api } from "../api/api.js";
import { some } from "../board/words.js";
import { better, explained } from "../coach/words.js";
import { fill, h } from "../ui/dom.js";
import { withNamesWhole } from "../ui/domino.js";
import { icon } from "../ui/icons.js";

/** @import {Finding, GameReport, HandFindings, Seat, WorkOn} from "../api/schema.d.ts" */
/** @typedef {import("./review.js").Review} Review */
/** @typedef {(change: Record<string, string>) => string} Address Of another part of this review. */

/** The latest game's hands, so that coming back from one of them judges none again. */
let kept = { key: "", found: /** @type {HandFindings[]} */ ([]) };

/**
 * @param {Review} review Of any hand of the game.
 * @param {URLSearchParams} asked
 * @param {Address} address
 */
export function gameReportOf(review, asked, address) {
  const { outline } = review;
  const record = outline.game ?? asked.get("record") ?? "";
  // A player is followed from seat to seat, through the hands that were theirs.
  const own = review.yours && outline.hands.some(({ yours }) => yours);
  const todo = outline.hands.flatMap(({ number, yours }) => {
    const seat = own ? yours : outline.seat;
    return seat ? [{ hand: number, seat }] : [];
  });
  const key = JSON.stringify([record, todo]);
  if (kept.key !== key) kept = { key, found: [] };
  const { found } = kept;

  const headline = h("h2", { class: "headline" }, "The whole game");
  const element = h("div", { class: "stack" });
  let closed = false;

  /** @type {(hand: number, more?: Record<string, string>) => string} */
  const handAt = (hand, more) => {
    const seat = /** @type {Seat} */ (todo.find((each) => each.hand === hand)?.seat);
    return address({ hand: String(hand), ...(own ? {} : { seat }), ...more });
  };

  async function work() {
    try {
      while (found.length < todo.length) {
        const label = `Looking at hand ${found.length + 1} of ${todo.length}…`;
        const bar = h("progress", { max: todo.length, value: found.length });
        fill(element, h("label", { class: "field" }, label, bar));
        const findings = await api.post("api/review/hand", { record, ...todo[found.length] });
        if (closed) return;
        found.push(findings);
      }
      tell(await api.post("api/review/game", { hands: found }));
    } catch (error) {
      fill(
        element,
        h("p", { class: "error", role: "alert" }, /** @type {Error} */ (error).message),
        h("button", { onclick: work }, "Go on with the review"),
      );
    }
  }

  /** @param {GameReport} report */
  function tell({ standing, choices, mistakes, decisive, find, work_on }) {
    const made = mistakes ? some(mistakes, "mistake") : "no mistakes";
    const tally = choices
      ? `${review.who} made ${made} in ${some(choices, "choice")}.`
      : "There is nothing to judge. A review needs all seven of a player’s dominoes.";
    headline.textContent = `The whole game: ${standing.toLowerCase()}.`;
    if (!closed) announce(tally);
    fill(
      element,
      h("p", null, tally),
      work_on && workOn(work_on),
      decisive.length > 0 && [
        h("h2", null, decisive.length > 1 ? "The decisions that cost most" : "The decision that cost most"),
        h(
          "ol",
          { class: "list" },
          decisive.map((mistake, nth) => h("li", null, card(mistake, nth + 1))),
        ),
      ],
      find && [h("h2", null, "Well found"), card(find)],
      h("h2", null, "Hand by hand"),
      h("ol", { class: "list" }, found.map(line)),
    );
  }

  /** @type {(finding: Finding, rank?: number) => HTMLElement} Only a mistake has a rank. */
  function card({ hand, step, when, deed, stakes, best, best_spoken, why }, rank) {
    const scene = review.lineup(outline.hands[hand - 1]);
    const instead = rank && [h("b", null, better({ action: best, spoken: best_spoken })), " "];
    const href = `${handAt(hand, { step: String(step) })}#table`;
    return h(
      "div",
      { class: ["card stack mistake", !rank && "well-found"] },
      withNamesWhole([
        h(
          "div",
          { class: "deed" },
          h("span", { class: "flag", "aria-hidden": true }, rank ?? icon("check")),
          h("div", null, h("h3", null, `${when}: ${review.who} ${deed}`), h("p", null, stakes)),
        ),
        h("p", { class: "better" }, instead, explained(scene, why)),
      ]),
      h("a", { class: "button", href }, "See it on the table"),
    );
  }

  /** @param {HandFindings} findings */
  function line({ hand, standing, mistakes }) {
    const faults = mistakes.length ? some(mistakes.length, "mistake") : "no mistakes";
    const said = `${hand}. ${review.said(outline.hands[hand - 1])} `;
    const words = h("span", null, said, h("small", null, `${standing} · ${faults}`));
    return h(
      "li",
      null,
      h("a", { class: "button way-in", href: handAt(hand) }, words, icon("next")),
    );
  }

  work();
  return { headline, element, close: () => void (closed = true) };
}

/** @param {WorkOn} theme */
function workOn({ id, title, says, drill }) {
  return h(
    "section",
    { class: "card stack tight work-on" },
    h("h2", null, "One thing to work on"),
    h("p", null, h("b", null, `${title}. `), says),
    h(
      "div",
      { class: "row even" },
      h("a", { class: "button primary", href: `learn/${id}` }, icon("book"), "Take the lesson"),
      drill && h("a", { class: "button", href: `learn/drill/${drill}` }, "Drill it"),
    ),
  );
}
