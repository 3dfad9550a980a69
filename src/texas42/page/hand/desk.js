/**
 * The hand being entered, and what the server makes of it. Every change is kept in this browser
 * before it is checked, so that no mistake, lost connection or reload loses anything.
 */

import { api } from "../api/api.js";
import { COMPASS, SEATS } from "../board/moment.js";
import { resultSaid } from "../board/tricks.js";
import { recall, remember } from "../ui/storage.js";

/** @import {CheckedDraft, HandDraft} from "../api/schema.d.ts" */
/**
 * `from` is the score pad, and the point in its game, that this hand was begun for.
 * @typedef {Required<HandDraft> & {from?: string}} Draft
 */

const KEY = "hand";
const UNDOS = 100;
const THROWN_IN = "The hand was thrown in, and nobody scores.";

export { COMPASS, SEATS };

/**
 * @param {string} rules
 * @returns {Draft}
 */
export function emptyDraft(rules) {
  const nobody = { shaker: null, bidder: null, bid: null, trumps: null, made: null, points: null };
  const nothing = { hands: {}, bids: [], plays: [], thrown_in: false };
  return { rules, names: {}, score: { NS: 0, EW: 0 }, ...nothing, ...nobody };
}

export class Desk {
  /** @type {CheckedDraft | null} Null until the server has answered. */
  checked = null;
  /** Why the draft as it stands has not been checked, or "". */
  unchecked = "";
  /** @type {number | null} The play being corrected, if it is not the next one. */
  at = null;
  onChange = () => {};
  #asked = 0;

  /** @param {string} rules For a first hand. */
  constructor(rules) {
    const kept = recall(KEY, { draft: emptyDraft(rules), earlier: /** @type {Draft[]} */ ([]) });
    this.draft = this.#isBlank(kept.draft) && !kept.earlier.length ? emptyDraft(rules) : kept.draft;
    this.earlier = kept.earlier;
  }

  get blank() {
    return this.#isBlank(this.draft);
  }

  /** @param {Draft} draft */
  #isBlank(draft) {
    return !(
      draft.shaker ||
      draft.bidder ||
      draft.plays.length ||
      Object.values(draft.hands).flat().length
    );
  }

  /** @param {Partial<Draft>} changes */
  edit(changes) {
    this.earlier = [...this.earlier, this.draft].slice(-UNDOS);
    return this.#become({ ...this.draft, ...changes });
  }

  /**
   * A change that Undo passes over, such as one more letter of a name.
   * @param {Partial<Draft>} changes
   */
  note(changes) {
    return this.#become({ ...this.draft, ...changes });
  }

  undo() {
    return this.#become(this.earlier.pop() ?? this.draft);
  }

  /** @param {number | null} at */
  correct(at) {
    this.at = at;
    return this.check();
  }

  async check() {
    const asked = (this.#asked += 1);
    try {
      const checked = await api.post("api/hands/check", { draft: this.draft, at: this.at });
      if (asked !== this.#asked) return;
      [this.checked, this.unchecked] = [checked, ""];
    } catch (error) {
      if (asked !== this.#asked) return;
      this.unchecked = /** @type {Error} */ (error).message;
    }
    this.onChange();
  }

  /** How the hand came out, once that is certain. */
  get outcome() {
    const thrownIn = this.draft.thrown_in && !this.checked?.problem;
    return thrownIn ? THROWN_IN : resultSaid(this, this.checked?.scene);
  }

  /** @param {string} seat */
  who(seat) {
    return this.draft.names[seat]?.trim() || COMPASS[seat];
  }

  /**
   * The server's sentence, with the players' own names for the seats.
   * @param {string} sentence
   */
  named(sentence) {
    return sentence.replace(/\b(North|East|South|West)\b/g, (seat) => this.who(seat[0]));
  }

  /** @param {Draft} draft */
  #become(draft) {
    this.draft = draft;
    this.at = null;
    remember(KEY, { draft, earlier: this.earlier });
    return this.check();
  }
}
