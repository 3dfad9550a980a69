/** The trumps and count still out, as small dominoes, and on each plate the suits it has run out of. */

import { tile } from "../board/tile.js";
import { nameOf } from "../board/words.js";
import { dealOf } from "../board/moment.js";
import { openDialog } from "../ui/dialog.js";
import { h, unseen } from "../ui/dom.js";
import { patch } from "../ui/patch.js";

/** @import {StillOut} from "../api/schema.d.ts" */

const OR = new Intl.ListFormat("en", { type: "disjunction" });

export class Tracker {
  #board;
  /** @type {StillOut | null} */
  #tracked = null;
  #deal = "";
  #strip = h("button", { class: "tracker", onclick: () => this.#open() });

  /** @param {import("../board/board.js").Board} board */
  constructor(board) {
    this.#board = board;
    board.onDraw(() => this.#draw());
  }

  /** @param {StillOut | null} tracked For the deal on the table. Null takes the strip away. */
  show(tracked) {
    this.#tracked = tracked;
    this.#deal = tracked ? dealOf(this.#board.moment.scene) : "";
    this.#draw();
  }

  /** What the server last said, less the dominoes that have landed on the table since. */
  #stillOut() {
    if (!this.#tracked) return null;
    const { scene, declared, over, gone } = this.#board.moment;
    if (!declared || over || dealOf(scene) !== this.#deal) return null;
    const left = (/** @type {string[]} */ names) => names.filter((name) => !gone.includes(name));
    const { trumps, count, voids } = this.#tracked;
    const lacking = Object.entries(voids)
      .filter(([, suits]) => suits.length)
      .map(([seat, suits]) => ({
        seat,
        who: nameOf(scene, seat),
        suits: suits.map((suit) => (trumps && suit === scene.declaration ? "trumps" : suit)),
      }));
    return { trumps: trumps && left(trumps), count: left(count), lacking };
  }

  #draw() {
    const out = this.#stillOut();
    if (!out && !this.#strip.isConnected) return;
    const lacking = out?.lacking ?? [];
    const said = (/** @type {string[]} */ suits) => `no ${suits.join(", ")}`;
    this.#board.showLacking(
      Object.fromEntries(lacking.map(({ seat, suits }) => [seat, said(suits)])),
    );
    if (!out) return this.#strip.remove();
    if (!this.#strip.isConnected) this.#board.aside.append(this.#strip);
    const { moment } = this.#board;
    /** @type {(label: string, names: string[]) => HTMLElement} */
    const kind = (label, names) =>
      h(
        "span",
        { class: "kind" },
        h("small", null, label, " ", unseen("still "), "out", unseen(`: ${names.join(" ")}`)),
        names.length
          ? h(
              "span",
              { class: "dominoes", "aria-hidden": true },
              names.map((name) => tile(moment, name)),
            )
          : h("b", null, "none"),
        " ",
      );
    patch(this.#strip, [
      out.trumps && kind("Trumps", out.trumps),
      kind("Count", out.count),
      lacking.map(({ who, suits }) => unseen(`${who}: ${said(suits)} `)),
    ]);
  }

  #open() {
    const out = this.#stillOut();
    if (!out) return;
    const { moment } = this.#board;
    /** @type {(heading: string, content: import("../ui/dom.js").Child) => HTMLElement} */
    const part = (heading, content) =>
      h("div", { class: "stack tight" }, h("h3", null, heading), content);
    /** @type {(names: string[]) => HTMLElement} */
    const row = (names) =>
      names.length
        ? h(
            "div",
            { class: "dominoes still-out" },
            names.map((name) => tile(moment, name, { coin: true })),
          )
        : h("p", null, "Nobody else has any.");
    const voids = out.lacking.map(({ who, suits }) =>
      h("p", null, `${who} has no ${OR.format(suits)}.`),
    );
    openDialog(
      "Still out",
      h("p", null, "These have not been played, and are not in your hand."),
      out.trumps && part("Trumps, highest first", row(out.trumps)),
      part("Count", row(out.count)),
      part(
        "Who has run out of a suit",
        voids.length ? voids : h("p", null, "Nobody has shown it yet."),
      ),
    );
  }
}
