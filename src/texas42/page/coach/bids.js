/** Tapping another seat's bid says what it shows. */

import { toast } from "../ui/announce.js";
import { api } from "../api/api.js";
import { SEATS } from "../board/moment.js";
import { capital, nameOf } from "../board/words.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { done, explained } from "./words.js";

export class BidsShown {
  #board;
  #allowed = false;
  #asking = false;

  /** @param {import("../board/board.js").Board} board */
  constructor(board) {
    this.#board = board;
    board.element.addEventListener("click", ({ target }) => {
      const bid = target instanceof Element && target.closest(".call, .plate");
      const seat = bid && bid.closest("[data-seat]:not(.bottom)")?.getAttribute("data-seat");
      if (this.#allowed && seat && board.moment.bids[seat]) this.open(seat);
    });
  }

  /** @param {boolean} allowed */
  allow(allowed) {
    this.#allowed = allowed;
    this.#board.element.classList.toggle("bids-tell", allowed);
  }

  /** @param {string} [seat] Without it, every other seat that has spoken. */
  async open(seat) {
    const { scene, bids: made } = this.#board.moment;
    const { shaker, rules } = scene;
    if (!this.#allowed) return toast("The coach is silent at this table.");
    if (!shaker || !SEATS.some((each) => each !== scene.seat && made[each])) {
      return toast("Nobody else has bid or passed in this hand.");
    }
    if (this.#asking) return;
    this.#asking = true;
    try {
      const inOrder = Object.values(made).sort((a, b) => a.n - b.n);
      const asked = { rules, shaker, bids: inOrder.map(({ action }) => action) };
      const { bids } = await api.post("api/bids/shown", asked);
      const told = bids
        .filter((bid) => (seat ? bid.seat === seat : bid.seat !== scene.seat))
        .map((bid) => [
          h("dt", null, capital(`${nameOf(scene, bid.seat)} ${done(bid)}`)),
          h("dd", null, explained(scene, bid.shows ?? "")),
        ]);
      openDialog(
        seat ? "What it shows" : "What the bids show",
        h(
          "dl",
          { class: "sayings" },
          told.map((pair) => h("div", null, pair)),
        ),
        h("p", { class: "help" }, "This holds for a player who bids as the lessons teach."),
      );
    } catch (error) {
      toast(error);
    } finally {
      this.#asking = false;
    }
  }
}
