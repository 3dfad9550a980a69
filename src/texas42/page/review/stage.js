/** A review on the table: step through with all hands open, try a decision again, or play on. */

import { api } from "../api/api.js";
import { createBoard, tool } from "../board/board.js";
import { some } from "../board/words.js";
import { h } from "../ui/dom.js";
import { Stepper } from "../board/stepper.js";
import { copyText } from "../ui/share.js";
import { chancesTool, hush, markUp, speak } from "../coach/advice.js";
import { Quiz, reply } from "../coach/quiz.js";
import { Tracker } from "../coach/tracker.js";
import { playOn } from "../coach/ways.js";
import { better, costInWords } from "../coach/words.js";
import { Graph } from "./graph.js";
import { hintOf } from "./review.js";

/** @typedef {import("./review.js").Review} Review */

/** @type {(review: Review, toReport: () => void) => Promise<Stage>} */
export async function createStage(review, toReport) {
  /** @type {Stage | null} */
  let stage = null;
  const board = await createBoard({
    summary: false,
    get onAction() {
      return stage?.quiz.onAction;
    },
  });
  return (stage = new Stage(review, board, toReport));
}

class Stage {
  #review;
  #board;
  #trying = false;
  /** What has been said of the step shown, so that it is not said again as the review fills in. */
  #said = "";
  #outlook = h("p", { class: "outlook" });

  /**
   * @param {Review} review
   * @param {import("../board/board.js").Board} board
   * @param {() => void} toReport
   */
  constructor(review, board, toReport) {
    this.#review = review;
    this.#board = board;
    const { record, seat } = review.outline;
    const scenes = review.outline.scenes;
    const stepper = new Stepper(
      board,
      scenes.map((scene) => review.dressed(scene)),
    );
    const graph = new Graph(review, (step) => stepper.show(step));
    this.stepper = stepper;
    this.quiz = new Quiz(board, new Tracker(board));
    const strip = h("div", { class: "strip" }, review.charted && graph.element, this.#outlook);
    this.element = h("div", { class: "stage" }, board.element, strip, stepper.element);

    const summary = tool("back", "Summary", toReport);
    const onward = tool("domino", "Play on", () => playOn(record, stepper.step, seat));
    summary.classList.add("to-report");
    board.addTool(summary);
    board.addTool(onward);
    board.addMenuItem("Copy the record", () => copyText(record), "copy");

    stepper.on("leave", () => {
      [this.#trying, this.#said] = [false, ""];
      this.quiz.stop();
      this.element.classList.remove("trying");
      hush(board);
    });
    stepper.on("arrive", () => {
      const { turn, decided } = scenes[stepper.step];
      onward.disabled = !turn || decided;
      graph.point(stepper.step);
      this.#lookBack();
      this.#comment();
    });
    review.watch(() => this.#trying || this.#comment());
  }

  /** @param {number} step */
  retry(step) {
    const review = this.#review;
    const decision = review.decisions.get(step);
    if (!decision) return;
    const { record, seat } = review.outline;
    this.stepper.show(step);
    this.#trying = true;
    this.element.classList.add("trying");
    this.quiz.ask({
      scene: review.dressed(decision.scene, true),
      tracked: decision.tracker,
      head: "Try it again.",
      more: `${review.deed(decision)} here. What is better?`,
      async mark(action) {
        const tried = await api.post("api/review/try", { record, step, action });
        if (!tried.mistake) review.reveal(step);
        const hint = hintOf(tried.mistake ? tried : decision);
        return { right: !tried.mistake, hint, punishment: tried.punishment };
      },
      onward: (answer) => [
        reply("Play on", () => playOn(record, step, seat, answer)),
        reply("Done", () => this.#answer(step), true),
      ],
    });
  }

  close() {
    this.quiz.stop();
    this.stepper.close();
    this.#board.destroy();
  }

  /** @param {number} step */
  #answer(step) {
    this.#review.reveal(step);
    if (this.#trying) this.stepper.show(step);
    this.stepper.focus();
  }

  #lookBack() {
    const { hindsight, scenes } = this.#review.outline;
    const { step } = this.stepper;
    const seen = hindsight[step];
    const points = seen && scenes[step].needs ? `take ${some(seen.points, "point")} and ` : "";
    const outcome = seen && `the bidders ${points}${seen.made ? "make it" : "are set"}.`;
    this.#outlook.hidden = !hindsight.some(Boolean);
    this.#outlook.textContent = outcome && scenes[step].turn ? `Hindsight: ${outcome}` : "";
  }

  #comment() {
    const [review, board, { step }] = [this.#review, this.#board, this.stepper];
    const decision = review.decisions.get(step);
    const hidden = decision?.mistake && !review.revealed.has(step);
    const saying = JSON.stringify([Boolean(decision), hidden]);
    if (saying === this.#said || !decision?.choice) return;
    this.#said = saying;
    const { action, best, mistake, options, hindsight } = decision;
    const head = `${review.deed(decision)}: ${decision.grade}.`;
    if (hidden) {
      markUp(board, [action]);
      const buttons = [
        reply("Show the answer", () => this.#answer(step)),
        reply("Try it again", () => this.retry(step), true),
      ];
      return speak(board, {
        head,
        more: costInWords(options, best, action),
        tone: "wrong",
        buttons,
      });
    }
    const hint = hintOf(decision);
    markUp(board, [mistake ? best : action], options);
    speak(board, {
      head: mistake ? better(hint) : head,
      more: mistake ? `${review.deed(decision)}. ${decision.why}` : decision.why,
      tone: mistake ? undefined : "right",
      tools: [
        chancesTool(board, hint, { taken: action, hindsight }),
        mistake && tool("undo", "Try it", () => this.retry(step)),
      ],
    });
  }
}
