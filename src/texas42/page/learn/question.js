/** One step of a lesson or drill, from its question until it is answered right. */

import { toast } from "../ui/announce.js";
import { COMPASS } from "../board/moment.js";
import { NUMBER_SUITS, capital } from "../board/words.js";
import { h } from "../ui/dom.js";
import { domino, end } from "../ui/domino.js";
import { line } from "./stage.js";

/** @import {Marking, StepQuestion} from "../api/schema.d.ts" */
/** @typedef {import("../board/moment.js").Scene} Scene */

/** After so many misses the answer is ringed, so that nobody is ever stranded. */
const MISSES = 2;

export class Question {
  /** @type {string[]} */
  #found = [];
  /** @type {string[]} */
  #missed = [];
  /** @type {string[]} */
  #hinted = [];
  #misses = 0;
  #open = false;
  /** @type {(verdict: Marking) => void} */
  #settle = () => {};
  #stage;
  #step;
  #send;

  /**
   * @param {import("./stage.js").Stage} stage
   * @param {StepQuestion} step
   * @param {(answers: string[]) => Promise<Marking>} send
   */
  constructor(stage, step, send) {
    this.#stage = stage;
    this.#step = step;
    this.#send = send;
  }

  /**
   * @param {{cut?: boolean, preface?: HTMLElement | false}} [how] With `cut`, the table does not
   *   go on from what it shows now.
   * @returns {Promise<Marking>} The right answer's.
   */
  async ask({ cut = false, preface = false } = {}) {
    const [stage, step] = [this.#stage, this.#step];
    stage.state = "busy";
    stage.pointing = step.kind !== "move";
    stage.onAnswer = (answer) => this.#answer(answer);
    stage.hide(step.hide);
    stage.board.highlight();
    if (step.opening) stage.show(step.opening, { animate: false, linger: false });
    const animate = Boolean(step.opening) || !(cut || step.fresh);
    const shown = stage.show(step.scene, { animate, linger: step.linger });
    stage.picture(step.picture);
    this.#pose(preface);
    const answered = new Promise((resolve) => (this.#settle = resolve));
    await shown;
    this.#listen();
    return answered;
  }

  /** @param {HTMLElement | false} [preface] */
  #pose(preface) {
    const { options, say } = this.#step;
    this.#stage.say([preface, line(say)], options.map(this.#option));
  }

  #listen() {
    const [stage, step] = [this.#stage, this.#step];
    const hinted = this.#hinted.map((name) => (name in COMPASS ? `seat:${name}` : name));
    stage.board.highlight([...step.ring, ...this.#found, ...hinted]);
    if (step.kind !== "choose") stage.focusTable();
    stage.state = "asking";
    this.#open = true;
  }

  /** @param {string} option */
  #option = (option) => {
    const lone = this.#step.options.length === 1;
    const look = [lone && "primary", this.#missed.includes(option) && "missed"];
    return this.#stage.button(labelOf(option), () => this.#answer(option), {
      class: ["option", ...look, this.#hinted.includes(option) && "lit"],
      "data-answer": option,
    });
  };

  /** @param {string} answer */
  async #answer(answer) {
    const [stage, step] = [this.#stage, this.#step];
    const offered = step.kind === "tap" ? step.scene.hand : step.options;
    if (!this.#open || this.#found.includes(answer)) return;
    if (step.kind !== "move" && !offered.includes(answer)) return;
    this.#open = false;
    stage.state = "busy";
    const verdict = await this.#send([...this.#found, answer]).catch(toast);
    if (stage.closed) return;
    if (verdict?.outcome === "wrong") return this.#miss(answer, verdict);
    if (verdict && step.kind === "tap") this.#found.push(answer);
    if (verdict?.outcome === "right") {
      stage.board.highlight(this.#found);
      return this.#settle(verdict);
    }
    if (verdict) this.#pose(line(verdict.says, "right", "Yes."));
    this.#listen();
  }

  /** @type {(answer: string, verdict: Marking) => void} */
  #miss = (answer, verdict) => {
    this.#missed.push(answer);
    if (++this.#misses >= MISSES) {
      this.#hinted = verdict.answers.filter((name) => !this.#found.includes(name)).slice(0, 1);
    }
    if (verdict.scene) return void this.#punish(verdict, verdict.scene);
    this.#pose(line(verdict.says, "wrong", "Not quite."));
    this.#listen();
  };

  /** @type {(verdict: Marking, scene: Scene) => Promise<void>} */
  #punish = async ({ says, moral }, scene) => {
    const [stage, step] = [this.#stage, this.#step];
    let watching = true;
    const again = async () => {
      watching = false;
      stage.state = "busy";
      this.#pose();
      await stage.show(step.scene, { animate: false, linger: step.linger });
      this.#listen();
    };
    /** @type {(more: string, skip?: HTMLElement | false) => void} */
    const tell = (more, skip = false) =>
      stage.say(
        [line(says, "wrong", "Not quite."), line(more, "aside")],
        [skip, stage.button("Try again", again, { class: "primary" })],
      );
    const long = scene.events.length - step.scene.events.length > 5;
    const skip = () => stage.show(scene, { animate: false });
    stage.board.highlight();
    if (scene.phase !== "over")
      tell("Watch what happens.", long && stage.button("Skip ahead", skip));
    await stage.show(scene, { animate: scene.phase !== "over", linger: true });
    if (!watching || stage.closed) return;
    tell(moral);
    stage.state = "wrong";
  };
}

/**
 * Show what a right answer led to, with all that was held back for the question.
 * @param {import("./stage.js").Stage} stage
 * @param {Marking} verdict
 */
export function reveal(stage, { scene, says }) {
  stage.onAnswer = () => null;
  return scene && stage.show(scene, { linger: Boolean(says) && scene.phase !== "over" });
}

/** @param {string} option */
export function labelOf(option) {
  if (/^\d-\d$/.test(option)) return domino(option, { sideways: true });
  if (option in COMPASS) return option === "S" ? "You" : COMPASS[option];
  const number = NUMBER_SUITS.indexOf(option);
  return number < 0 ? capital(option) : [end(number), h("span", null, capital(option))];
}
