/** One seat's review of one hand: the outline at once, and its decisions as they are judged. */

import { api } from "../api/api.js";
import { COMPASS, SEATS, sideOf } from "../board/moment.js";
import { done, withNames } from "../coach/words.js";

/** @import {Advice, HandToReview, Outline, ReviewedStep, Seat} from "../api/schema.d.ts" */
/** @typedef {import("../board/moment.js").Scene} Scene */

/** So many of the costliest decisions are marked. */
const MARKED = 3;

/** @type {(decision: ReviewedStep) => Advice} */
export const hintOf = (decision) => ({
  ...decision,
  action: decision.best,
  spoken: decision.best_spoken,
});

export class Review {
  /** @type {Map<number, ReviewedStep>} By step. */
  decisions = new Map();
  /** @type {Set<number>} The mistakes whose answers have been asked for, or found. */
  revealed = new Set();
  /** Why the work has stopped, or "". */
  trouble = "";

  #changes = new EventTarget();
  #closed = false;

  /**
   * @param {Outline} outline
   * @param {boolean} yours Whether the seat judged is the reader's own.
   */
  constructor(outline, yours) {
    this.outline = outline;
    this.yours = yours;
    this.todo = outline.todo[outline.seat] ?? [];
  }

  get finished() {
    return this.decisions.size === this.todo.length;
  }

  /** Whether there is a graph to draw. */
  get charted() {
    return this.todo.length > 0 && Boolean(this.outline.bidders);
  }

  get choices() {
    return [...this.decisions.values()].filter(({ choice }) => choice);
  }

  get mistakes() {
    return this.choices.filter(({ mistake }) => mistake);
  }

  /** Costliest first, and only once all are in, so that the list never shifts under a finger. */
  get marked() {
    const size = (/** @type {ReviewedStep} */ { cost, game_cost }) => Math.max(cost, game_cost);
    return this.finished ? this.mistakes.sort((a, b) => size(b) - size(a)).slice(0, MARKED) : [];
  }

  /** @param {Seat} seat */
  name(seat) {
    return this.outline.names[seat] || COMPASS[seat];
  }

  get seats() {
    return Object.fromEntries(SEATS.map((seat) => [seat, { name: this.name(seat) }]));
  }

  /**
   * The players of one hand of the game, who may not be this hand's.
   * @param {HandToReview} hand
   */
  lineup({ names }) {
    const named = Object.entries(names ?? this.outline.names).map(([at, name]) => [at, { name }]);
    return { seats: Object.fromEntries(named) };
  }

  /** @param {HandToReview} hand */
  said(hand) {
    return withNames(this.lineup(hand), hand.says);
  }

  /** Who is being judged, to start a sentence with. */
  get who() {
    return this.yours ? "You" : this.name(this.outline.seat);
  }

  /** @param {ReviewedStep} decision */
  deed(decision) {
    const leads = this.outline.scenes[decision.step].events.at(-1)?.type !== "play";
    return `${this.who} ${leads ? done(decision).replace("played", "led") : done(decision)}`;
  }

  /** @param {number} step */
  when(step) {
    const { phase, events } = this.outline.scenes[step];
    const tricks = events.filter(({ type }) => type === "trick").length;
    return { bidding: "The bidding", declaring: "Trumps" }[String(phase)] ?? `Trick ${tricks + 1}`;
  }

  /**
   * A scene with the players' names on it.
   * @param {Scene} scene
   * @param {boolean} [yours]
   * @returns {Scene}
   */
  dressed(scene, yours = this.yours) {
    return { ...scene, seats: this.seats, onlooker: !yours };
  }

  /** The bidders' chance through the hand, as this seat could judge it before and after each turn. */
  get chances() {
    const { seat, bidders, outcome, steps } = this.outline;
    const sign = sideOf(seat) === bidders ? 1 : -1;
    const points = [...this.decisions.values()].flatMap(({ step, bidders_chance: chance, cost }) =>
      chance === null
        ? []
        : [
            { step, chance: Math.min(1, Math.max(0, chance + sign * cost)) },
            { step: step + 1, chance },
          ],
    );
    const ended = this.finished && outcome !== null && points.length > 0;
    return ended ? [...points, { step: steps.length, chance: outcome }] : points;
  }

  /** @param {() => void} listener */
  watch(listener) {
    this.#changes.addEventListener("change", listener);
  }

  /** @param {number} step */
  reveal(step) {
    this.revealed.add(step);
    this.#changed();
  }

  /** Judge the decisions still to do. It may be called again after trouble. */
  async work() {
    this.trouble = "";
    this.#changed();
    try {
      for (const step of this.todo.filter((step) => !this.decisions.has(step))) {
        const decision = await api.post("api/review/step", { record: this.outline.record, step });
        if (this.#closed) return;
        this.decisions.set(step, decision);
        this.#changed();
      }
    } catch (error) {
      this.trouble = /** @type {Error} */ (error).message;
      this.#changed();
    }
  }

  close() {
    this.#closed = true;
  }

  #changed() {
    this.#changes.dispatchEvent(new Event("change"));
  }
}
