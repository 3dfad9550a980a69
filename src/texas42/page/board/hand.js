/** Your own dominoes: tap one to play it, drag or Shift+arrow to arrange them. */

import { announce } from "../ui/announce.js";
import { h } from "../ui/dom.js";
import { patch, selfDrawn } from "../ui/patch.js";
import { spoken } from "../ui/domino.js";
import { prefs } from "../ui/prefs.js";
import { recall, remember } from "../ui/storage.js";
import { dealOf, isWithheld } from "./moment.js";
import { glide } from "./motion.js";
import { tags, tile } from "./tile.js";

/** @typedef {import("./moment.js").Moment} Moment */

export class Hand {
  element = h("div", {
    class: "hand",
    role: "group",
    "aria-label": "Your dominoes",
    "data-spot": "hand",
  });

  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  /** Left to right, with those already played, so that one taken back returns to its place. */
  #order = [""];
  #basis = "";
  #deal = "";
  #sorted = false;
  #arranged = false;
  #dropped = -Infinity;
  #choose;

  /** @param {(name: string, event: MouseEvent) => void} choose */
  constructor(choose) {
    this.#choose = choose;
  }

  /** The dominoes in hand, left to right. */
  get names() {
    return this.#order.filter((name) => this.#buttons.has(name));
  }

  /**
   * @param {Moment} moment
   * @param {boolean} playing Whether a domino may be played now.
   * @param {string | null} sent The domino on its way to the table.
   */
  draw(moment, playing, sent) {
    const { scene, hand } = moment;
    this.element.hidden = !scene.seat;
    this.element.classList.toggle("out", moment.sittingOut === scene.seat);
    this.element.classList.toggle("unaided", isWithheld(scene, "legal"));
    this.#settleOrder(moment);
    for (const name of this.#buttons.keys()) if (!hand.includes(name)) this.#buttons.delete(name);
    for (const name of hand) {
      const button = this.#buttons.get(name) ?? this.#newButton(name);
      const legal = playing && scene.legal.includes(name);
      const barred = playing && !legal;
      button.classList.toggle("legal", legal);
      button.classList.toggle("barred", barred);
      button.classList.toggle("sent", name === sent);
      patch(button, [
        tile(moment, name, { coin: true }),
        tags(moment.trumps.includes(name)),
        h("span", { class: "sr-only if-barred" }, ", can’t be played"),
      ]);
    }
    this.#lineUp();
  }

  /** Trumps first, then suit by suit. */
  sort() {
    [this.#sorted, this.#arranged, this.#basis] = [true, false, ""];
    remember("arrangement", null);
  }

  /** @param {Moment} moment */
  #settleOrder({ scene, hand, declared }) {
    if (dealOf(scene) !== this.#deal) {
      this.#deal = dealOf(scene);
      const saved = recall("arrangement", { deal: "", order: [""] });
      this.#arranged = saved.deal === this.#deal;
      [this.#order, this.#sorted] = [this.#arranged ? saved.order : [], false];
    }
    const byTrumps = declared && (this.#sorted || prefs.get("sortByTrumps"));
    const basis = `${byTrumps && scene.declaration}`;
    if (basis === this.#basis && hand.every((name) => this.#order.includes(name))) return;
    this.#basis = basis;
    const first = this.#arranged ? this.#order : byTrumps ? scene.sorted : scene.hand;
    this.#order = [...new Set([...first, ...hand])];
  }

  #lineUp() {
    const wanted = this.names.map((name) => /** @type {HTMLElement} */ (this.#buttons.get(name)));
    const present = [...this.element.children];
    if (wanted.length === present.length && wanted.every((b, nth) => b === present[nth])) return;
    const gliding = wanted.filter((button) => !button.matches(".dragged"));
    glide(gliding, () => patch(this.element, wanted));
  }

  /** @param {string} name */
  #newButton(name) {
    const button = h("button", {
      "data-action": name,
      onclick: (/** @type {MouseEvent} */ event) => {
        if (event.timeStamp - this.#dropped > 100) this.#choose(name, event);
      },
      onpointerdown: (/** @type {PointerEvent} */ event) => this.#drag(name, button, event),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        if (!step || !event.shiftKey) return;
        event.stopPropagation();
        this.#move(name, this.names.indexOf(name) + step);
        announce(`${spoken(name)} is number ${this.names.indexOf(name) + 1}.`);
      },
    });
    this.#buttons.set(name, selfDrawn(button));
    return button;
  }

  /**
   * @param {string} name
   * @param {number} place
   */
  #move(name, place) {
    const displaced = this.names[Math.max(0, Math.min(place, this.names.length - 1))];
    if (displaced === name) return false;
    const to = this.#order.indexOf(displaced);
    this.#order.splice(this.#order.indexOf(name), 1);
    this.#order.splice(to, 0, name);
    this.#arranged = true;
    remember("arrangement", { deal: this.#deal, order: this.#order });
    this.#lineUp();
    return true;
  }

  /**
   * A press that wanders less than a third of a domino is still a tap. Dragged well up onto the
   * table, a domino is played.
   * @param {string} name
   * @param {HTMLElement} button
   * @param {PointerEvent} start
   */
  #drag(name, button, start) {
    if (start.button !== 0 || !start.isPrimary) return;
    const { offsetWidth: width, offsetHeight: height, offsetLeft: home } = button;
    const from = this.names.indexOf(name);
    const pressed = new AbortController();
    const follow = (/** @type {PointerEvent} */ event) => {
      const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
      if (!button.matches(".dragged") && Math.hypot(x, y) < width / 3) return;
      button.classList.add("dragged");
      if (y > -height / 2) this.#move(name, from + Math.round(x / width));
      button.style.translate = `${x + home - button.offsetLeft}px ${Math.min(y, 8)}px`;
    };
    const drop = (/** @type {PointerEvent} */ event) => {
      pressed.abort();
      if (!button.matches(".dragged")) return;
      this.#dropped = event.timeStamp;
      if (event.type === "pointerup" && event.clientY - start.clientY < -height)
        this.#choose(name, event);
      button.classList.remove("dragged");
      button.style.translate = "";
    };
    addEventListener("pointermove", follow, pressed);
    addEventListener("pointerup", drop, pressed);
    addEventListener("pointercancel", drop, pressed);
  }
}
