/** Stepping back and forth through the scenes of a hand, by buttons and by keys. */

import { announce } from "../ui/announce.js";
import { bareLetter } from "./keyboard.js";
import { aloud, eventInWords } from "./words.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @typedef {import("./moment.js").Scene} Scene */

export class Stepper {
  /** How many actions have been taken in the scene shown. */
  step = 0;
  /** @type {Scene[]} The hand before each action, and at the end. */
  scenes;

  #board;
  #changes = new EventTarget();
  #closed = new AbortController();
  #back = [
    this.#key("first", "To the start", () => 0),
    this.#key("back", "Step back", () => this.step - 1),
  ];
  #on = [
    this.#key("next", "Step forward", () => this.step + 1),
    this.#key("last", "To the end", () => this.last),
  ];
  #counter = h("span", { class: "step-count" });
  element = h(
    "div",
    { class: "stepper", role: "group", "aria-label": "Steps" },
    this.#back,
    this.#counter,
    this.#on,
  );

  /**
   * @param {import("./board.js").Board} board
   * @param {Scene[]} scenes
   */
  constructor(board, scenes) {
    this.#board = board;
    this.scenes = scenes;
    addEventListener("keydown", (event) => this.#onKey(event), this.#closed);
  }

  get last() {
    return this.scenes.length - 1;
  }

  /**
   * @param {"leave" | "arrive"} when Before the table changes, or after.
   * @param {() => void} listener
   */
  on(when, listener) {
    this.#changes.addEventListener(when, listener);
  }

  /** @param {number} [step] */
  show(step = this.step) {
    this.#changes.dispatchEvent(new Event("leave"));
    const seen = step === this.step + 1 ? this.scenes[this.step].events.length : Infinity;
    this.step = step;
    this.#board.show(this.scenes[step], { animate: false });
    this.#counter.textContent = `${step} of ${this.last}`;
    for (const button of this.#back) button.ariaDisabled = String(step === 0);
    for (const button of this.#on) button.ariaDisabled = String(step === this.last);
    /** @type {import("./moment.js").SceneEvent[]} */
    const news = this.scenes[step].events.slice(seen);
    const told = news.map((event) => eventInWords(event, this.#board.moment)).join(" ");
    announce(aloud(told) || `At step ${step}.`);
    this.#changes.dispatchEvent(new Event("arrive"));
  }

  focus() {
    this.#on[0].focus({ preventScroll: true });
  }

  close() {
    this.#closed.abort();
  }

  /** @param {number} step */
  #goTo(step) {
    if (step >= 0 && step <= this.last && step !== this.step) this.show(step);
  }

  /**
   * @param {import("../ui/icons.js").IconName} picture
   * @param {string} label
   * @param {() => number} to
   */
  #key(picture, label, to) {
    return h("button", { "aria-label": label, onclick: () => this.#goTo(to()) }, icon(picture));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { step, last } = this;
    const to = { arrowleft: step - 1, arrowright: step + 1, home: 0, end: last }[bareLetter(event)];
    if (to === undefined || event.defaultPrevented || !this.element.offsetParent) return;
    event.preventDefault();
    this.#goTo(to);
  }
}
