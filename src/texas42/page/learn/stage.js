/** The real table, dressed for teaching: a title, a teacher's card, and parts not yet taught hidden. */

import { createBoard, tool } from "../board/board.js";
import { pace } from "../board/pace.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h, styles } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { bare, go } from "../ui/router.js";
import { withWords } from "../glossary/glossary.js";
import { withhold } from "../plain/withhold.js";
import { PICTURES, tricksPlayed } from "./pictures.js";

/** @typedef {import("../ui/dom.js").Child} Child */
/** @typedef {"asking" | "busy" | "wrong" | "right"} State */

export class Stage {
  /**
   * Told of each thing the learner does on the table: a move, or a tap on a domino or a seat.
   * @type {(answer: string) => unknown}
   */
  onAnswer = () => null;
  /** Whether taps on the table point at things, and are not moves. */
  pointing = false;
  closed = false;

  #title = h("h1");
  #gauge = h("div", { class: "gauge" });
  #heading = h("div", { class: "lesson-heading" }, this.#title, this.#gauge);
  #picture = h("div", { class: "picture", hidden: true });
  #saidAt = 0;
  /** @type {string[]} */
  #hidden = [];
  #frame;

  /** @param {HTMLElement} root */
  static async open(root) {
    /** @param {string} action */
    const answer = (action) => stage.onAnswer(action);
    const [board] = await Promise.all([
      createBoard({ onAction: answer, onBarred: answer }),
      styles("learn/lesson", "plain/plain", "glossary/glossary"),
    ]);
    /** @type {Stage} */
    const stage = new Stage(board);
    if (root.isConnected) bare();
    root.append(board.element);
    return stage;
  }

  /** @param {import("../board/board.js").Board} board */
  constructor(board) {
    this.board = board;
    this.#frame = board.element;
    this.#frame.classList.add("lesson");
    board.tabletop.append(this.#picture);
    this.#frame.addEventListener("click", (event) => this.#point(event), true);
    const played = tool("domino", "Played", () =>
      openDialog("Played so far", tricksPlayed(board.moment)),
    );
    played.classList.add("played-tool");
    board.addTool(played);
    board.addTool(tool("book", "Lessons", () => go("learn")));
  }

  /** @param {State} state */
  set state(state) {
    this.#frame.dataset.state = state;
  }

  /**
   * @param {string} title
   * @param {Child} gauge How far along the learner is.
   */
  head(title, gauge) {
    fill(this.#title, title);
    fill(this.#gauge, gauge);
  }

  /** @param {string[]} parts */
  hide(parts) {
    this.#hidden = parts;
    this.#frame.dataset.hide = parts.join(" ");
    if (parts.includes("score")) this.board.tools.prepend(this.#heading);
    else this.board.aside.append(this.#heading);
  }

  /**
   * As the board's own, less the aids that are hidden. A hand that is over hides nothing.
   * @type {import("../board/board.js").Board["show"]}
   */
  show = (scene, how) =>
    this.board.show(scene.phase === "over" ? scene : withhold(scene, this.#hidden), how);

  /** @param {string | null} name */
  picture(name) {
    this.#picture.hidden = !name;
    this.#frame.classList.toggle("pictured", Boolean(name));
    fill(this.#picture, name && PICTURES[name](this.board.moment));
  }

  /**
   * The teacher speaks, and the keyboard's focus goes to the reply most likely wanted.
   * @param {Child} lines
   * @param {(HTMLElement | false | null)[]} [replies]
   */
  say(lines, replies = []) {
    this.board.say(lines, replies);
    this.#saidAt = performance.now();
    const buttons = replies.filter((reply) => reply instanceof HTMLElement);
    const wanted = buttons.find((button) => button.matches(".primary")) ?? buttons[0];
    if (!document.querySelector("dialog[open]")) focus(wanted);
  }

  /** Put the focus among the keys or the dominoes, unless it is there already or being used. */
  focusTable() {
    const row =
      this.#frame.querySelector(".keys:not(:empty)") ?? this.#frame.querySelector(".hand");
    const first = row?.querySelector(".legal") ?? row?.querySelector("button");
    const focused = document.activeElement;
    if (row?.contains(focused) || focused?.closest("dialog, .word")) return;
    focus(first);
  }

  /**
   * A reply. The second half of a double tap, or a held key, does not press what the first brought up.
   * @param {Child} label
   * @param {() => unknown} press
   * @param {import("../ui/dom.js").Attributes} [attributes]
   */
  button(label, press, attributes) {
    const onclick = (/** @type {MouseEvent} */ event) => {
      if (!event.detail || event.timeStamp - this.#saidAt >= pace().tap / 2) press();
    };
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.repeat && ["Enter", " "].includes(event.key)) event.preventDefault();
    };
    return h("button", { ...attributes, onclick, onkeydown }, label);
  }

  close() {
    this.closed = true;
    this.board.destroy();
  }

  /** @param {MouseEvent} event */
  #point(event) {
    const target = this.pointing && event.target instanceof Element ? event.target : null;
    const thing = target?.closest(".hand button, .board [data-seat]");
    if (!(thing instanceof HTMLElement)) return;
    event.stopPropagation();
    this.onAnswer(thing.dataset.action ?? thing.dataset.seat ?? "");
  }
}

/**
 * On a page that nobody has touched, the focus ring would show, and look like the answer.
 * @param {Element | null} [element]
 */
function focus(element) {
  const touched = navigator.userActivation?.hasBeenActive ?? true;
  if (touched && element instanceof HTMLElement) element.focus({ preventScroll: true });
}

/**
 * A paragraph of the teacher's, opened by a word of praise or of warning if it has one.
 * @param {string} text
 * @param {"right" | "wrong" | "aside"} [look]
 * @param {string} [opening]
 */
export function line(text, look, opening) {
  const badge = opening && [h("b", null, icon(look === "wrong" ? "close" : "check"), opening), " "];
  const typeset = text.replaceAll("'", "’");
  return h("p", { class: look }, badge, look === "aside" ? typeset : withWords(typeset));
}

/** @type {(done: number, steps: number) => HTMLElement} */
export const stepsDone = (done, steps) =>
  h(
    "span",
    { class: "steps", role: "img", "aria-label": `${done} of ${steps} steps done` },
    Array.from({ length: steps }, (_, nth) => h("i", { class: nth < done && "done" })),
  );
