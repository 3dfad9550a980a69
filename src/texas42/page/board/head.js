/** What stays in sight round the table: the score, the contract, and the tools for the hand. */

import { h } from "../ui/dom.js";
import { patch } from "../ui/patch.js";
import { end } from "../ui/domino.js";
import { icon } from "../ui/icons.js";
import { drawMarks } from "../ui/marks.js";
import { dealOf, sidesOf } from "./moment.js";
import { NUMBER_SUITS, nameOf, sideLabel } from "./words.js";

/** @typedef {import("./moment.js").Moment} Moment */

/**
 * A button with a picture over its name.
 * @param {import("../ui/icons.js").IconName} picture
 * @param {string} caption
 * @param {(event: MouseEvent) => void} onclick
 */
export function tool(picture, caption, onclick) {
  return h("button", { class: "tool", onclick }, icon(picture), h("span", null, caption));
}

export class Head {
  #score = h("div", { class: "score", role: "group", "aria-label": "Score", "data-spot": "score" });
  #contract;
  #aside;
  #lastTrick;
  #sort;
  #takeBack;
  /** The deal whose marks are pencilled in stroke by stroke, however often it is redrawn. */
  #pencilling = "";

  /**
   * @param {HTMLElement} tools
   * @param {HTMLElement} aside
   * @param {Record<"menu" | "trumps" | "lastTrick" | "sort" | "takeBack", (event: MouseEvent) => void>} on
   */
  constructor(tools, aside, on) {
    this.#aside = aside;
    this.#contract = h("button", { class: "contract", "data-spot": "trumps", onclick: on.trumps });
    this.#lastTrick = tool("eye", "Last trick", on.lastTrick);
    this.#sort = tool("sort", "Sort", on.sort);
    this.#takeBack = tool("undo", "Take back", on.takeBack);
    this.element = h(
      "div",
      { class: "head" },
      tool("menu", "Menu", on.menu),
      this.#score,
      tools,
      h("div", { class: "facts" }, this.#contract, aside),
    );
    /** For either side of your own place. */
    this.handTools = [h("div", null, this.#lastTrick, this.#sort), h("div", null, this.#takeBack)];
  }

  /**
   * The controls that have given way and could be used now, for the menu to offer.
   * @param {(thing: string) => boolean} isWithout
   * @returns {import("./menu.js").MenuItem[]}
   */
  spares(isWithout) {
    const controls = /** @type {const} */ ([
      ["contract", this.#contract, "The trumps", "domino"],
      ["tracker", this.#aside.querySelector("button"), "Still out", "chart"],
      ["tools", this.#lastTrick, "Last trick", "eye"],
      ["tools", this.#sort, "Sort", "sort"],
      ["tools", this.#takeBack, "Take back", "undo"],
    ]);
    return controls.flatMap(([thing, button, label, picture]) =>
      isWithout(thing) && button?.matches(":enabled:not([hidden])")
        ? { label, picture, run: () => button.click() }
        : [],
    );
  }

  /**
   * @param {Moment} moment
   * @param {boolean} freshMarks
   */
  draw(moment, freshMarks) {
    const { scene } = moment;
    if (freshMarks) this.#pencilling = dealOf(scene);
    drawScore(this.#score, moment, this.#pencilling === dealOf(scene));
    drawContract(this.#contract, moment);
    this.#lastTrick.disabled = !moment.tricks.length;
    this.#sort.disabled = moment.over || !moment.hand.length;
    this.#takeBack.hidden = !scene.extras || !scene.seat || scene.settings?.take_backs === false;
    this.#takeBack.disabled = !scene.extras?.includes("take-back");
  }
}

/**
 * @param {HTMLElement} paper
 * @param {Moment} moment
 * @param {boolean} fresh Whether this hand's marks are pencilled in one by one.
 */
function drawScore(paper, { scene, score }, fresh) {
  const { amount: goal, unit } = scene.goal;
  const names = sidesOf(scene).map((side) => sideLabel(scene, side));
  patch(
    paper,
    sidesOf(scene).map((side, nth) => {
      const from = fresh ? scene.score_before[side] : score[side];
      const label = `${score[side]} of ${goal} ${unit}`;
      const pencilled = unit === "marks" && goal <= 15;
      return h(
        "div",
        { "data-side": side },
        h(
          "span",
          { class: "whose" },
          h("span", { class: "name" }, names[nth]),
          pencilled && h("b", { "aria-hidden": true }, ` ${score[side]}`),
        ),
        pencilled
          ? drawMarks(score[side], { goal, from, label })
          : h(
              "span",
              { class: "figure", role: "img", "aria-label": label },
              score[side],
              h("small", null, `/${goal}`),
            ),
      );
    }),
  );
}

/**
 * @param {HTMLButtonElement} button
 * @param {Moment} moment
 */
function drawContract(button, { scene, declared, bidder, bid, over }) {
  const who = bidder && nameOf(scene, bidder);
  const head = (declared && scene.says.trumps) || (over ? "No trumps named" : "Trumps not named");
  const number = declared ? NUMBER_SUITS.indexOf(scene.declaration ?? "") : -1;
  button.classList.toggle("named", declared);
  patch(button, [
    number >= 0 && end(number),
    h(
      "span",
      { class: "terms" },
      h("b", { class: head.length > 20 && "long" }, head),
      " ",
      h(
        "span",
        null,
        who
          ? [
              h("span", { class: "name" }, who),
              " ",
              h("span", null, `bid ${bid?.replace(" for", ",")}`),
            ]
          : "No bid yet",
      ),
    ),
  ]);
}
