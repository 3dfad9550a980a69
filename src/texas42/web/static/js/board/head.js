/** What stays in sight above the table: the score and the contract. */

import { h, refill } from "../dom.js";
import { end } from "../domino.js";
import { icon } from "../icons.js";
import { drawMarks } from "../marks.js";
import { sidesOf } from "./moment.js";
import { NUMBER_SUITS, nameOf, sideName, trumpsInWords } from "./words.js";

/** @typedef {import("./moment.js").Moment} Moment */

/**
 * A button for the bars above the table.
 * @param {import("../icons.js").IconName} picture
 * @param {string} caption
 * @param {(event: MouseEvent) => void} onclick
 */
export function tool(picture, caption, onclick) {
  return h("button", { class: "tool", onclick }, icon(picture), h("span", null, caption));
}

/**
 * @param {HTMLElement} paper
 * @param {Moment} moment
 * @param {boolean} fresh Whether this hand's marks are to be pencilled in now.
 */
export function drawScore(paper, { scene, score }, fresh) {
  const { amount: goal, unit } = scene.goal;
  const names = sidesOf(scene).map((side) => sideName(scene, side));
  refill(paper, [score, scene.goal, names, sidesOf(scene)], () =>
    sidesOf(scene).map((side, nth) => {
      const from = fresh ? scene.score_before[side] : score[side];
      const label = `${score[side]} of ${goal} ${unit}`;
      const pencilled = unit === "marks" && goal <= 15;
      return h(
        "div",
        { "data-side": side },
        h("span", { class: "whose" }, names[nth], pencilled && h("b", { "aria-hidden": true }, ` ${score[side]}`)),
        pencilled
          ? drawMarks(score[side], { goal, from, label })
          : h("span", { class: "figure", role: "img", "aria-label": label }, score[side], h("small", null, `/${goal}`)),
      );
    }),
  );
}

/**
 * @param {HTMLButtonElement} button
 * @param {Moment} moment
 */
export function drawContract(button, { scene, declared, bidder, bid, over }) {
  const who = bidder && nameOf(scene, bidder);
  const head = declared ? trumpsInWords(scene) : over ? "No trumps named" : "Trumps not named";
  const number = declared ? NUMBER_SUITS.indexOf(scene.declaration) : -1;
  button.classList.toggle("named", declared);
  refill(button, [head, who, bid], () => [
    number >= 0 && end(number),
    h(
      "span",
      { class: "terms" },
      h("b", { class: head.length > 20 && "long" }, head),
      " ",
      h("span", null, who ? [h("span", { class: "name" }, who), h("span", null, `\u00a0bid ${bid?.replace(" for", ",")}`)] : "No bid yet"),
    ),
  ]);
}
