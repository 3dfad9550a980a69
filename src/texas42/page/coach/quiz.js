/** One decision put to the player on the table. A wrong answer is shown being punished. */

import { tool } from "../board/board.js";
import { eventsOf } from "../board/moment.js";
import { capital, nameOf } from "../board/words.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { drawTrick, tricksOf } from "../board/tricks.js";
import { hush, markUp, openChances, speak } from "./advice.js";
import { costInWords, done, toDo } from "./words.js";

/** @import {Advice, Seat, ShownPunishment, StillOut} from "../api/schema.d.ts" */
/** @typedef {import("../board/moment.js").Scene} Scene */
/**
 * @typedef {object} Marked
 * @property {boolean} right
 * @property {Advice} hint The best action, and why.
 * @property {ShownPunishment | null} punishment
 */
/**
 * @typedef {object} Question
 * @property {Scene} scene As the seat saw it.
 * @property {string} head
 * @property {string} more
 * @property {StillOut | null} tracked
 * @property {(action: string) => Promise<Marked>} mark
 * @property {(answer: string) => import("../ui/dom.js").Child} onward Buttons for when it is known.
 */

/** @type {(label: string, onclick: () => unknown, primary?: boolean) => HTMLElement} */
export const reply = (label, onclick, primary = false) =>
  h("button", { class: primary && "primary", onclick }, label);

export class Quiz {
  /** @type {Question | null} */
  #question = null;
  #open = false;
  /** Rises with each thing shown, so that an answer or a punishment that comes late is dropped. */
  #turn = 0;
  #board;
  #tracker;

  /**
   * @param {import("../board/board.js").Board} board
   * @param {import("./tracker.js").Tracker} tracker
   */
  constructor(board, tracker) {
    this.#board = board;
    this.#tracker = tracker;
  }

  /** For the board's `onAction`: there is none unless an answer is awaited. */
  get onAction() {
    return this.#open ? (/** @type {string} */ action) => this.#answer(action) : undefined;
  }

  /** @param {Question} question */
  ask(question) {
    this.#question = question;
    this.#set(question, true);
    const history = tool("eye", "So far", () => showStory(question.scene));
    speak(this.#board, { head: question.head, more: question.more, tools: history });
  }

  stop() {
    [this.#question, this.#open] = [null, false];
    this.#turn += 1;
    this.#tracker.show(null);
  }

  /** @type {(question: Question, open: boolean) => void} */
  #set = ({ scene, tracked }, open) => {
    this.#turn += 1;
    this.#open = open;
    hush(this.#board);
    this.#board.show({ ...scene, can_lay_down: false }, { animate: false, linger: false });
    this.#tracker.show(open ? tracked : null);
  };

  /** @param {string} action */
  async #answer(action) {
    const [question, turn] = [this.#question, this.#turn];
    if (!question) return;
    const marked = await question.mark(action);
    if (turn !== this.#turn) return;
    if (marked.right) this.#explain(question, marked, action);
    else if (marked.punishment) this.#punish(question, marked, marked.punishment, action);
    else {
      const { options, action: best } = marked.hint;
      this.#set(question, false);
      this.#offerAnotherTry(question, marked, action, costInWords(options, best, action));
    }
  }

  /** @type {(question: Question, marked: Marked, shown: ShownPunishment, action: string) => Promise<void>} */
  #punish = async (question, marked, { scene, says }, action) => {
    const board = this.#board;
    const ending = { ...scene, seats: question.scene.seats };
    // Starting from a scene with hands shown keeps them face up while the rest is played.
    this.#set({ ...question, scene: { ...question.scene, shown: scene.shown } }, false);
    const turn = this.#turn;
    const skip = tool("last", "Skip", () => board.show(ending, { animate: false }));
    const more = "Watch what can come of it, with all the hands open.";
    speak(board, { head: "There is better.", more, tone: "wrong", tools: skip });
    await board.show(ending, { linger: true });
    if (turn === this.#turn) this.#offerAnotherTry(question, marked, action, says);
  };

  /** @type {(question: Question, marked: Marked, action: string, more: string) => void} */
  #offerAnotherTry = (question, marked, action, more) => {
    const buttons = [
      reply("Show the answer", () => this.#explain(question, marked, action)),
      reply("Try again", () => this.ask(question), true),
    ];
    this.#say({ head: "There is better.", more, tone: "wrong", buttons });
  };

  /** @type {(question: Question, marked: Marked, action: string) => void} */
  #explain = (question, { right, hint }, action) => {
    const board = this.#board;
    const asGood = right && action !== hint.action;
    const close = hint.options.find((option) => option.action === action)?.standing === "close";
    const nearly = close ? "Right: that is close to the best." : "Right: that is as good as any.";
    this.#set(question, false);
    const answer = right ? action : hint.action;
    markUp(board, [answer], hint.options);
    const chances = reply("Why", () => openChances(board, hint, { taken: action }));
    this.#say({
      head: asGood ? nearly : `${right ? "Right. " : ""}${toDo(hint)}.`,
      more: asGood ? `The coach would have ${done(hint)}. ${hint.why}` : hint.why,
      tone: right ? "right" : undefined,
      buttons: [chances, question.onward(answer)].flat(),
    });
  };

  /**
   * The control that was pressed has gone, so the focus moves to what comes next.
   * @param {import("./advice.js").Speech} speech
   */
  #say(speech) {
    speak(this.#board, speech);
    const next = this.#board.element.querySelector(".replies .primary");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }
}

/**
 * All that the seat has seen: the bids and the tricks.
 * @param {Scene} scene
 */
function showStory(scene) {
  const who = (/** @type {Seat} */ seat) => nameOf(scene, seat);
  const calls = eventsOf(scene.events, "bid", "declare").map((call) =>
    capital(`${who(call.seat)} ${done(call)}.`),
  );
  const tricks = tricksOf(scene).map((trick) => h("li", null, drawTrick({ who }, trick)));
  openDialog(
    "The hand so far",
    h("p", null, calls.join(" ") || "Nobody has bid yet."),
    tricks.length > 0 && h("ol", { class: "list told-tricks" }, tricks),
  );
}
