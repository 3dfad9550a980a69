/** A review in words: how the hand went, and the few decisions that cost most. */

import { announce } from "../ui/announce.js";
import { some } from "../board/words.js";
import { h } from "../ui/dom.js";
import { patch } from "../ui/patch.js";
import { domino, withNamesWhole } from "../ui/domino.js";
import { icon } from "../ui/icons.js";
import { hindsightBox, lessonLink } from "../coach/advice.js";
import { better, costInWords, explained, kindOf } from "../coach/words.js";
import { Graph } from "./graph.js";
import { hintOf } from "./review.js";

/** @import {ReviewedStep} from "../api/schema.d.ts" */
/** @typedef {import("./review.js").Review} Review */
/** @typedef {{visit: (step: number) => void, retry: (step: number) => void}} Ways To the table. */

/** @type {(review: Review, ways: Ways) => {element: HTMLElement, graph: Graph}} */
export function reportOf(review, ways) {
  const graph = new Graph(review, ways.visit);
  const standing = h("div", { class: "stack tight findings" });
  const list = h("ol", { class: "list" });
  const stepThrough = h(
    "button",
    { class: "to-table", onclick: () => ways.visit(0) },
    icon("eye"),
    "Step through the hand",
  );

  /** @type {HTMLElement[]} */
  const cards = [];
  let told = false;
  review.watch(() => {
    const { finished, marked } = review;
    patch(standing, finished ? verdict(review) : working(review));
    if (finished && !told)
      announce([...standing.children].map((part) => part.textContent).join(". "));
    told = finished;
    marked.forEach((decision, nth) => {
      cards[nth] ??= list.appendChild(h("li", { class: "card stack mistake", tabindex: -1 }));
      patch(cards[nth], withNamesWhole(mistake(review, decision, nth, ways)));
    });
  });

  const figure = h(
    "figure",
    { class: "card stack tight" },
    h("h2", null, "The bidders’ chance"),
    graph.element,
    caption(review),
  );
  const element = h(
    "div",
    { class: "stack" },
    review.charted && figure,
    stepThrough,
    standing,
    list,
  );
  return { element, graph };
}

/** @param {Review} review */
function caption(review) {
  const key = (/** @type {string} */ look) =>
    h("span", { class: "key-to" }, h("i", { class: look }), look);
  const open = review.outline.hindsight.slice(1).some(Boolean);
  return h(
    "figcaption",
    { class: "help" },
    h("p", null, `Trick by trick, as ${review.yours ? "you" : review.who} could judge it.`),
    open &&
      h(
        "p",
        null,
        "The band is hindsight, with all hands open and best play: ",
        key("made"),
        " ",
        key("set"),
      ),
  );
}

/** @param {Review} review */
function working(review) {
  const { decisions, todo, trouble } = review;
  const label = `Looking at turn ${decisions.size + 1} of ${todo.length}…`;
  return [
    h(
      "label",
      { class: "field" },
      label,
      h("progress", { max: todo.length, value: decisions.size }),
    ),
    trouble && h("p", { class: "error", role: "alert" }, trouble),
    trouble && h("button", { onclick: () => review.work() }, "Go on with the review"),
  ];
}

/** @param {Review} review */
function verdict(review) {
  const { choices, mistakes, marked, who } = review;
  const fairly = `Each is judged only by what ${review.yours ? "you" : who} could know at the time.`;
  let [head, more] = ["Nothing to judge", `${who} had no choice to make in this hand.`];
  if (!review.outline.seats.length) {
    more = "A review needs all seven dominoes of at least one player.";
  } else if (mistakes.length) {
    head = marked.length > 1 ? "The decisions that cost most" : "The decision that cost most";
    more = `${who} made ${some(mistakes.length, "mistake")} in ${some(choices.length, "choice")}. ${fairly}`;
  } else if (choices.length) {
    [head, more] = [
      "No mistakes",
      `${who} had ${some(choices.length, "choice")} to make, and gave away nothing to speak of. ${fairly}`,
    ];
  }
  return [h("h2", null, head), h("p", null, more)];
}

/** @type {(review: Review, decision: ReviewedStep, nth: number, ways: Ways) => import("../ui/dom.js").Child} */
function mistake(review, decision, nth, ways) {
  const { step, action, best, options } = decision;
  const picture = (/** @type {string} */ name) =>
    kindOf(name) === "play" && domino(name, { label: false });
  const what = h(
    "div",
    { class: "deed" },
    h("span", { class: "flag", "aria-hidden": true }, nth + 1),
    h(
      "div",
      null,
      h("h3", null, `${review.when(step)}: ${review.deed(decision)}`),
      h("p", null, costInWords(options, best, action)),
    ),
    picture(action),
  );
  const retry = h("button", { class: "primary", onclick: () => ways.retry(step) }, "Try it again");
  if (!review.revealed.has(step)) {
    const reveal = () => review.reveal(step);
    return [
      what,
      h("div", { class: "row even" }, retry, h("button", { onclick: reveal }, "Show the answer")),
    ];
  }
  const why = explained(review, decision.why);
  return [
    what,
    h(
      "div",
      { class: "deed better" },
      h("p", null, h("b", null, better(hintOf(decision))), " ", why),
      picture(best),
    ),
    hindsightBox(decision.hindsight),
    h(
      "div",
      { class: "row even" },
      h("button", { onclick: () => ways.visit(step) }, "See it on the table"),
      lessonLink(decision.theme),
    ),
  ];
}
