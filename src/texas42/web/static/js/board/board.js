/**
 * The table. It draws any scene, shows new events at the player's pace, and reports what the
 * player chooses. It holds no rules: what is legal, and why the rest is not, comes in the scene.
 *
 * Beyond `tables/scene.py`, a scene may carry `seats[seat].name`, `winner`, `extras`, and
 * `onlooker: true` to call the bottom seat by its name instead of "You".
 */

import { announce, toast } from "../announce.js";
import { ask } from "../dialog.js";
import { fill, h, refill, styles } from "../dom.js";
import { prefs } from "../prefs.js";
import { chime } from "../sound.js";
import { Felt } from "./felt.js";
import { Hand } from "./hand.js";
import { drawContract, drawScore, tool } from "./head.js";
import { bareLetter, moveAlong, offerFocus } from "./keyboard.js";
import { keysFor } from "./keys.js";
import { QUESTIONS, showLastTrick, showTrumps } from "./looks.js";
import { openMenu } from "./menu.js";
import { dealOf, seatsAround, sideOf, sidesOf } from "./moment.js";
import { shake, slideIn, sweep } from "./motion.js";
import { pace } from "./pace.js";
import { Playback } from "./playback.js";
import { summaryOf } from "./summary.js";
import * as words from "./words.js";

export { tool };

/** @typedef {import("./moment.js").Scene} Scene */
/** @typedef {import("./moment.js").Moment} Moment */
/** @typedef {import("../dom.js").Child} Child */
/**
 * @typedef {object} BoardOptions
 * @property {(action: string) => unknown} [onAction] The board takes no other action until this
 *   settles, and shows the message of anything it throws. Without it the board is only a picture.
 * @property {(action: string) => boolean | Promise<boolean>} [beforeAction] False calls it off.
 * @property {(action: string, why: string) => void} [onBarred] Something barred was tapped.
 * @property {(scene: Scene) => void} [onRest] All of a scene has been shown.
 * @property {boolean} [summary] False leaves the table in sight when the hand is over.
 */

/** @param {BoardOptions} [options] */
export async function createBoard(options = {}) {
  await styles("board", "felt", "summary");
  return new Board(options);
}

export class Board {
  /** In the top bar: room for two or three `tool` buttons. */
  tools = h("div", { class: "tools" });
  /** Under the bars: room for a line or two that stays, such as a tracker. */
  aside = h("div", { class: "aside" });
  /** Beside "Next hand" once the hand is over: room for a button or two. */
  afterHand = h("div", { class: "after-hand" });

  #options;
  /** @type {import("./menu.js").MenuItem[]} */
  #menu = [];
  #felt = new Felt();
  #hand = new Hand((action, event) => this.#choose(action, event));
  #score = h("div", { class: "score", role: "group", "aria-label": "Score", "data-spot": "score" });
  #contract = h("button", { class: "contract", "data-spot": "trumps", onclick: () => showTrumps(this.moment) });
  #lastTrick = tool("eye", "Last trick", () => showLastTrick(this.moment));
  #sort = tool("sort", "Sort", () => this.#sortHand());
  #takeBack = tool("undo", "Take back", (event) => this.#choose("take-back", event));
  #summary = h("section", { class: "summary", "aria-label": "The hand is over", hidden: true });
  #teacher = h("div", { class: "teacher", hidden: true });
  #said = h("div", { class: "words" });
  #offer = h("div", { class: "offer" });
  #prompt = h("div", { class: "prompt" }, this.#said, this.#offer);
  #keys = h("div", { class: "keys", role: "group", "aria-label": "Your choices", "data-spot": "keys", onkeydown: moveAlong });
  #board = h(
    "div",
    { class: "board", "data-state": "empty" },
    h(
      "div",
      { class: "head" },
      h("div", { class: "bar" }, tool("menu", "Menu", () => openMenu(this.#menu)), this.#score, this.tools),
      h("div", { class: "bar" }, this.#contract, this.#lastTrick, this.#sort, this.#takeBack),
      this.aside,
    ),
    this.#felt.element,
    this.#summary,
    h("div", { class: "talk" }, this.#teacher, this.#prompt),
    h("div", { class: "controls" }, this.afterHand, this.#keys),
    this.#hand.element,
  );
  /** Put this in a flex column, such as a page's root; it takes the height that is left. */
  element = h("div", { class: "board-frame" }, h("div", { class: "board-room" }, this.#board));

  #playback = new Playback({
    draw: () => this.#draw(),
    enter: (event) => this.#enter(event),
    gather: () => this.#gather(),
    rest: () => this.#rest(),
  });
  #gone = new AbortController();
  /** @type {string[]} */
  #lit = [];
  /** @type {words.Line | null} */
  #remark = null;
  #sending = false;
  #lastTap = -Infinity;
  #faceUp = false;
  #peeking = false;
  #restedAt = "";

  /** @param {BoardOptions} options */
  constructor(options) {
    this.#options = options;
    this.#hand.element.addEventListener("keydown", moveAlong);
    this.#felt.element.addEventListener("click", (event) => this.#goOn(event));
    addEventListener("keydown", (event) => this.#answer(event), this.#gone);
    this.#gone.signal.addEventListener("abort", prefs.watch(() => this.#draw()));
  }

  /** The hand as far as it has been shown. */
  get moment() {
    return this.#playback.moment;
  }

  /**
   * Show a scene: its new events one by one, or with `animate: false` its end at once.
   * @param {Scene} scene
   * @param {{animate?: boolean, linger?: boolean}} [how] With `linger`, a trick that ends the
   *   scene stays on the table until the next scene. That is the default when not animating.
   * @returns {Promise<void>} Settles when there is no more to show.
   */
  show(scene, { animate = true, linger = !animate } = {}) {
    if (scene.phase !== "over" || !animate) this.#faceUp = Object.keys(scene.shown).length > 0;
    if (!animate) this.#remark = null;
    return this.#playback.show(scene, animate, linger);
  }

  /**
   * A sentence or two from a teacher or coach, with any buttons. Null takes it away.
   * @param {Child} content
   * @param {Child} [buttons]
   */
  say(content, buttons) {
    const speech = h("div", { class: "speech" }, content);
    fill(this.#teacher, content && [speech, h("div", { class: "replies" }, buttons)]);
    this.#teacher.hidden = !content;
    this.#board.classList.toggle("teaching", Boolean(content));
    if (!content) return;
    if (speech.scrollHeight > speech.clientHeight + 1) speech.tabIndex = 0;
    announce(words.aloud(speech.innerText || speech.textContent || ""));
  }

  /**
   * Ring some things, in place of those ringed before.
   * @param {string[]} [things] Dominoes and actions by name; "seat:N", "pile:NS", "score",
   *   "trumps", "trick", "hand", "keys" or "sum".
   */
  highlight(things = []) {
    this.#lit = things;
    for (const part of this.#board.querySelectorAll("[data-domino], .key, .offer button, [data-spot]")) {
      const { domino, action, spot } = /** @type {HTMLElement} */ (part).dataset;
      part.classList.toggle("lit", things.includes(domino ?? action ?? spot ?? ""));
    }
  }

  /** @param {HTMLElement} button Best made with `tool`. */
  addTool(button) {
    this.tools.append(button);
  }

  /**
   * @param {string} label
   * @param {() => unknown} run
   * @param {import("../icons.js").IconName} [picture]
   */
  addMenuItem(label, run, picture = "next") {
    this.#menu.push({ label, run, picture });
  }

  destroy() {
    this.#gone.abort();
    this.#playback.stop();
    this.element.remove();
  }

  /** Whether the viewer may act now. */
  get #ready() {
    const { running, scene } = this.#playback;
    return !running && Boolean(this.#options.onAction) && scene.legal.length > 0;
  }

  #draw(freshMarks = false) {
    if (!this.#playback.scene.events || this.#gone.signal.aborted) return;
    const moment = this.moment;
    const { scene } = moment;
    const { running, holding } = this.#playback;
    const summing = moment.over && this.#options.summary !== false;
    const idle = running ? "showing" : this.#ready ? "ready" : "waiting";
    this.#board.dataset.state = this.#sending ? "sending" : holding ? "holding" : idle;
    this.#board.dataset.phase = moment.over ? "over" : moment.declared ? "playing" : "bidding";
    this.#board.classList.toggle("summing", summing);

    drawScore(this.#score, moment, freshMarks);
    drawContract(this.#contract, moment);
    this.#lastTrick.disabled = !moment.tricks.length;
    this.#sort.disabled = summing || !moment.hand.length;
    this.#takeBack.hidden = !scene.extras || !scene.seat || scene.settings?.take_backs === false;
    this.#takeBack.disabled = !scene.extras?.includes("take-back");

    const mayPeek = this.#mayPeek(moment);
    this.#felt.draw(moment, mayPeek ? this.#peeking : moment.over || (this.#faceUp && !scene.extras));
    this.#hand.draw(moment, this.#ready && scene.phase === "playing");
    this.#summary.hidden = !summing;
    refill(this.#summary, summing && [dealOf(scene), scene.result, scene.winner, scene.seats], () => summing && summaryOf(moment));
    this.#drawPrompt(moment, mayPeek);

    const choosing = moment.over ? Boolean(this.#options.onAction) : this.#ready;
    const facts = choosing && [scene.legal, scene.barred, scene.stuck, moment.over && [scene.extras, scene.seats]];
    refill(this.#keys, facts, () => choosing && keysFor(scene, (action, event) => this.#choose(action, event)));
    this.afterHand.hidden = !moment.over;
    this.highlight(this.#lit);
    offerFocus(this.#board);
  }

  /** @param {Moment} moment */
  #mayPeek({ scene, sittingOut, over }) {
    return Boolean(scene.solo && !over && sittingOut === scene.seat && Object.keys(scene.shown).length);
  }

  /**
   * @param {Moment} moment
   * @param {boolean} mayPeek
   */
  #drawPrompt(moment, mayPeek) {
    const line = this.#remark ?? words.promptLine(moment, this.#ready);
    this.#prompt.classList.toggle("remark", Boolean(this.#remark || line.rule));
    this.#prompt.classList.toggle("yours", this.#ready && !this.#remark);
    refill(this.#said, line, () => [
      h("b", null, line.head),
      line.rule ? h("span", { class: "rule" }, ` House rule: ${line.rule}`) : h("span", null, " ", line.more),
    ]);

    const waiting = this.#playback.holding && prefs.get("waitForTap");
    const layDown = this.#ready && moment.scene.can_lay_down;
    refill(this.#offer, [waiting, layDown, mayPeek, this.#peeking], () => {
      /** @type {(attributes: object, label: string, onclick: (event: MouseEvent) => void) => HTMLElement} */
      const button = (attributes, label, onclick) => h("button", { ...attributes, onclick }, label);
      if (waiting) return button({ class: "go-on" }, "Go on", (event) => this.#goOn(event));
      if (layDown) return button({ "data-action": "lay-down" }, "Lay down", (event) => this.#choose("lay-down", event));
      return mayPeek && button({}, this.#peeking ? "Hide the hands" : "Watch the hands", () => {
        this.#peeking = !this.#peeking;
        this.#draw();
      });
    });
  }

  /** @param {import("./moment.js").SceneEvent} event */
  async #enter(event) {
    const moment = this.moment;
    const { scene } = moment;
    const place = seatsAround(scene).indexOf(event.seat);
    const source = event.type === "play" && pace().motion ? this.#whereFrom(event.action, place) : undefined;
    const told = words.eventInWords(event, moment);
    const noted = ["declare", "lay-down"].includes(event.type) && !words.isYou(scene, moment.sittingOut);
    this.#remark = noted ? { head: told } : null;
    announce(words.aloud(told));
    this.#draw(event.type === "result");
    if (event.type === "play") await slideIn(this.#felt.played(place), source);
    if (event.type !== "shake") return;
    this.#board.classList.add("shaking");
    const racks = [scene.seat ? this.#hand.element : this.#felt.rack(0), ...[1, 2, 3].map(this.#felt.rack)];
    await shake(this.#felt.middle, racks);
    this.#board.classList.remove("shaking");
  }

  /**
   * @param {string} name
   * @param {number} place
   */
  #whereFrom(name, place) {
    const seen = this.#board.querySelector(`:is(.hand, .rack) [data-domino="${name}"]`);
    return (seen ?? this.#felt.rack(place).querySelector(".domino:last-child"))?.getBoundingClientRect();
  }

  #gather() {
    const { scene, finished } = this.moment;
    const pile = this.#felt.pile(sidesOf(scene).indexOf(sideOf(finished?.seat)));
    return sweep([...this.#felt.middle.querySelectorAll(".slot:not(:empty)")], pile);
  }

  #rest() {
    if (this.#gone.signal.aborted) return;
    const moment = this.moment;
    const { scene } = moment;
    const at = `${dealOf(scene)} ${scene.events.length}`;
    const news = at !== this.#restedAt;
    this.#restedAt = at;
    if (news && this.#ready) this.#remark = null;
    this.#draw();
    if (news && this.#ready && !moment.over) {
      announce(words.lineInWords(words.yourTurn(moment)).replace("a raised domino", scene.legal.map(words.aloud).join(" or ")));
      chime();
    }
    this.#options.onRest?.(scene);
  }

  /**
   * Whether this is the second half of a double tap.
   * @param {MouseEvent} event
   */
  #isEcho(event) {
    return event.detail > 1 || event.timeStamp - this.#lastTap < pace().tap;
  }

  /** @param {MouseEvent} event */
  #goOn(event) {
    if (!this.#isEcho(event) && this.#playback.holding) {
      this.#lastTap = event.timeStamp;
      this.#playback.goOn();
    }
  }

  /**
   * @param {string} action
   * @param {MouseEvent} event
   */
  async #choose(action, event) {
    const { scene, holding } = this.#playback;
    if (this.#sending || this.#isEcho(event) || !this.#options.onAction) return;
    const extra = ["take-back", "new-game", "lay-down", "shake"].includes(action);
    if (!extra && holding) return this.#goOn(event);
    if (!extra && !(this.#ready && scene.legal.includes(action))) return this.#refuse(action);

    this.#lastTap = event.timeStamp;
    this.#sending = true;
    try {
      if (!(await this.#confirm(scene, action))) return;
      this.#remark = null;
      this.#hand.button(action)?.classList.add("sent");
      this.#draw();
      await this.#options.onAction(action);
    } catch (error) {
      if (error instanceof TypeError) console.error(error);
      this.#tell(error instanceof Error ? error.message : String(error));
    } finally {
      this.#sending = false;
      this.#hand.button(action)?.classList.remove("sent");
      this.#draw();
    }
  }

  /**
   * @param {Scene} scene
   * @param {string} action
   */
  async #confirm(scene, action) {
    const { spoken, marks } = scene.choices[action] ?? {};
    const stakes = `A mark bid is all or nothing. The side that wins this hand wins ${words.some(marks, "mark")}.`;
    if (marks && !(await ask(`Bid ${spoken}?`, stakes, { yes: `Bid ${spoken}` }))) return false;
    if ((await this.#options.beforeAction?.(action)) === false) return false;
    const now = this.#playback.scene;
    const unmoved = dealOf(now) === dealOf(scene) && now.events.length === scene.events.length;
    return !this.#gone.signal.aborted && (unmoved || action === "take-back");
  }

  /** @param {string} action */
  #refuse(action) {
    const { scene, sittingOut, declared } = this.moment;
    const why = this.#ready && scene.barred[action];
    if (why) {
      this.#tell(why);
      this.#options.onBarred?.(action, why);
    } else if (sittingOut === scene.seat) this.#tell("You sit this hand out, so your dominoes stay where they are.");
    else if (!declared) this.#tell("Dominoes are played once the bid is won and trumps are named.");
    else if (!this.#ready) this.#tell("It isn’t your turn yet.");
  }

  /** @param {string} sentence */
  #tell(sentence) {
    if (this.#board.matches(".summing")) return toast(sentence);
    this.#remark = { head: "", more: sentence };
    announce(words.aloud(sentence));
    this.#draw();
  }

  #sortHand() {
    this.#hand.sort();
    this.#draw();
    announce(QUESTIONS.h.answer(this.moment, this.#hand.names));
  }

  /** @param {KeyboardEvent} event */
  #answer(event) {
    const letter = bareLetter(event);
    if (!Object.hasOwn(QUESTIONS, letter) || !this.#playback.scene.events) return;
    this.#tell(QUESTIONS[letter].answer(this.moment, this.#hand.names));
  }
}
