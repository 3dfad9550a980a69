/** A dialog that asks one thing at a time, and shows its own refusals. */

import { key } from "../pad/entry.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";

/** @import {Child} from "../ui/dom.js" */

export class Sheet {
  #body = h("div", { class: "stack" });
  #fault = h("p", { class: "error", role: "alert" });

  /** @param {string} title */
  constructor(title) {
    this.dialog = openDialog(title, this.#fault, this.#body);
    this.dialog.classList.add("hall-sheet");
  }

  /** @param {...Child} content The focus goes to its `question`, or to what has `autofocus`. */
  show(...content) {
    this.say("");
    fill(this.#body, ...content);
    const first = ["[autofocus]", "h3", "button"].map((it) => this.#body.querySelector(it));
    first.find((it) => it instanceof HTMLElement)?.focus();
    return this;
  }

  /** @param {unknown} fault */
  say(fault) {
    this.#fault.textContent = messageOf(fault);
    if (fault) this.#fault.scrollIntoView({ block: "nearest" });
  }

  /**
   * Fields, and the button that sends them.
   * @param {string} label
   * @param {() => void} send What it throws is said here.
   * @param {...Child} fields
   */
  form(label, send, ...fields) {
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      try {
        send();
      } catch (error) {
        this.say(error);
      }
    };
    const button = h("button", { class: "primary big" }, label);
    return h("form", { class: "stack", onsubmit }, ...fields, button);
  }

  close = () => this.dialog.close();

  /**
   * Do one thing at a time, and say so here if it is refused.
   * @param {() => unknown} work
   */
  async attempt(work) {
    if (this.dialog.getAttribute("aria-busy") === "true") return;
    this.dialog.setAttribute("aria-busy", "true");
    try {
      await work();
    } catch (error) {
      this.say(error);
    } finally {
      this.dialog.setAttribute("aria-busy", "false");
    }
  }
}

/** @param {unknown} fault */
export const messageOf = (fault) => (fault instanceof Error ? fault.message : String(fault));

/** @param {...Child} words */
export const question = (...words) => h("h3", { tabindex: -1 }, ...words);

/**
 * One of a list of things to do, with a line on what it means.
 * @type {(label: string, act: () => void, about?: string, look?: string) => HTMLElement}
 */
export const option = (label, act, about, look) =>
  key({ class: ["hall-option", look] }, act, h("b", null, label), about && [" ", small(about)]);

/** @param {...Child} all */
export const options = (...all) => h("div", { class: "hall-options" }, ...all);

/** @param {string} words */
export const small = (words) => h("small", null, words);

/**
 * What was typed, as a whole number, or null for nothing.
 * @param {string} typed
 * @param {string} label What the number is, for the error.
 * @param {number} least
 * @param {number} most
 */
export function wholeNumber(typed, label, least, most) {
  if (!typed.trim()) return null;
  const number = /^\d+$/.test(typed.trim()) ? Number(typed) : NaN;
  if (number >= least && number <= most) return number;
  throw new Error(`${label}: give a whole number from ${least} to ${most}.`);
}
