/** The words by your hand: the table's own prompt, and a teacher's or coach's. */

import { announce } from "../ui/announce.js";
import { fill, h } from "../ui/dom.js";
import { patch } from "../ui/patch.js";
import { keepNamesWhole, withNamesWhole } from "../ui/domino.js";
import { aloud } from "./words.js";

/** @typedef {import("./words.js").Line} Line */
/** @typedef {import("../ui/dom.js").Child} Child */
/** @typedef {{label: string, action: string, press: (event: MouseEvent) => void}} Offer */

export class Talk {
  #words = h("div", { class: "words" });
  #offer = h("div", { class: "offer" });
  prompt = h("div", { class: "prompt" }, this.#words, this.#offer);
  teacher = h("div", { class: "teacher", hidden: true });

  /**
   * Shown in place of the usual prompt until the next thing happens.
   * @type {Line | null}
   */
  remark = null;

  /**
   * @param {Line} usual
   * @param {boolean} yours Whether it asks the player to act.
   * @param {Offer[]} offers Buttons beside the words.
   */
  draw(usual, yours, offers) {
    const line = this.remark ?? usual;
    this.prompt.classList.toggle("remark", Boolean(this.remark || line.rule));
    this.prompt.classList.toggle("yours", yours && !this.remark && !line.rule);
    const more = line.rule ? `House rule: ${line.rule}` : line.more;
    patch(this.#words, withNamesWhole(h("b", null, line.head), h("span", null, " ", more)));
    patch(
      this.#offer,
      offers.map(({ label, action, press }) =>
        h("button", { "data-action": action, onclick: press }, label),
      ),
    );
  }

  /**
   * @param {Child} content
   * @param {Child} buttons
   */
  teach(content, buttons) {
    const speech = h("div", { class: "speech" }, content);
    fill(this.teacher, content && [speech, h("div", { class: "replies" }, buttons)]);
    this.teacher.hidden = !content;
    if (!content) return;
    keepNamesWhole(speech);
    announce(aloud(speech.innerText));
  }

  /** @param {boolean} scrolling Whether the teacher's words scroll, and so need the keyboard. */
  letScroll(scrolling) {
    const speech = this.teacher.firstElementChild;
    if (scrolling) speech?.setAttribute("tabindex", "0");
    else speech?.removeAttribute("tabindex");
  }
}
