/** A view of a tournament that keeps up with its host. */

import { ApiError } from "../api/api.js";

/** @template {{version: number, now: number}} View */
export class Live {
  /** Why the view may be out of date, or "" while all is well. */
  trouble = "";
  /** Whether the host has refused to show it any more. */
  refused = false;
  onChange = () => {};
  #stopped = new AbortController();
  #ask;
  #asking = false;
  #answers = 0;
  #hostAhead = 0;

  /**
   * @param {View} first
   * @param {(version: number) => Promise<View | "">} ask
   * @param {number} every In milliseconds.
   */
  constructor(first, ask, every) {
    this.view = first;
    this.#ask = ask;
    this.accept(first);
    const look = () => this.#look();
    const timer = setInterval(look, every);
    this.signal.addEventListener("abort", () => clearInterval(timer));
    document.addEventListener("visibilitychange", look, { signal: this.signal });
    addEventListener("online", look, { signal: this.signal });
  }

  get signal() {
    return this.#stopped.signal;
  }

  /** In seconds. A television's or a phone's own clock may be minutes out. */
  get hostTime() {
    return Date.now() / 1000 + this.#hostAhead;
  }

  stop = () => this.#stopped.abort();

  /** @param {View} view */
  accept(view) {
    this.view = view;
    this.#answers += 1;
    this.#hostAhead = view.now - Date.now() / 1000;
    [this.trouble, this.refused] = ["", false];
    if (!this.signal.aborted) this.onChange();
  }

  async #look() {
    if (document.hidden || this.#asking) return;
    this.#asking = true;
    const before = this.#answers;
    try {
      const fresh = await this.#ask(this.view.version);
      if (fresh && before === this.#answers) this.accept(fresh);
      else this.#note("", false);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const why = error.status ? error.message : "No connection. This may be out of date.";
      this.#note(why, !error.passing);
    } finally {
      this.#asking = false;
    }
  }

  /** @type {(trouble: string, refused: boolean) => void} */
  #note = (trouble, refused) => {
    if (trouble === this.trouble) return;
    [this.trouble, this.refused] = [trouble, refused];
    if (!this.signal.aborted) this.onChange();
  };
}
