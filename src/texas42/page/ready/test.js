/** The Ready test, on the table. The host sets each question and marks it. */

import { ApiError, api } from "../api/api.js";
import { labelOf } from "../learn/question.js";
import { Stage, line, stepsDone } from "../learn/stage.js";
import { AIDS } from "../plain/withhold.js";
import { toast } from "../ui/announce.js";
import { h } from "../ui/dom.js";
import { go } from "../ui/router.js";

/** @import {ReadyAnswer, ReadyQuestion} from "../api/schema.d.ts" */

/**
 * @param {HTMLElement} root
 * @param {ReadyQuestion} first
 */
export async function showTest(root, first) {
  const stage = await Stage.open(root);
  sit(stage, first);
  return () => stage.close();
}

/** @type {(stage: Stage, first: ReadyQuestion) => Promise<void>} */
async function sit(stage, first) {
  /** @type {ReadyQuestion | null} */
  let question = first;
  let said = "";
  while (question && !stage.closed) {
    await lay(stage, question, question === first, said);
    const [answer, answered] = await answerTo(stage, question);
    if (!answered) return void (stage.closed || go("ready/test", { replace: true }));
    const { marking, standing } = answered;
    said = marking.says ? "" : question.step.say;
    if (marking.says) await tell(stage, answer, answered, question);
    question = standing.question;
  }
  if (!stage.closed) await go("ready", { replace: true });
}

/**
 * The whole hand is played out before his eyes. A question of the paper is simply set down.
 * @type {(stage: Stage, question: ReadyQuestion, cut: boolean, said: string) => Promise<void>}
 */
async function lay(stage, { part, done, of, step }, cut, said) {
  const animate = !cut && done === of - 1;
  stage.state = "busy";
  stage.onAnswer = () => null;
  stage.pointing = step.kind !== "move";
  stage.head(part, [h("span", null, `${done + 1} of ${of}`), stepsDone(done, of)]);
  stage.hide([...step.hide, ...AIDS]);
  stage.board.highlight();
  stage.picture(null);
  if (step.kind === "move" && step.say !== said) stage.say(line(step.say));
  await stage.show(step.scene, { animate, linger: step.linger });
  stage.picture(step.picture);
}

/**
 * @param {Stage} stage
 * @param {ReadyQuestion} question
 * @returns {Promise<[string, ReadyAnswer | null]>} Null if it had been answered somewhere else.
 */
function answerTo(stage, { at, step }) {
  return new Promise((resolve) => {
    let sending = false;
    /** @param {string} answer */
    const give = async (answer) => {
      if (sending || (step.kind !== "move" && !step.options.includes(answer))) return;
      [sending, stage.state] = [true, "busy"];
      try {
        resolve([answer, await api.post("api/ready/answers", { at, answer })]);
      } catch (error) {
        toast(error);
        if (error instanceof ApiError && error.code === "stale-question") resolve([answer, null]);
        else [sending, stage.state] = [false, "asking"];
      }
    };
    stage.onAnswer = give;
    const options = step.options.map((option) =>
      stage.button(labelOf(option), () => give(option), { class: "option", "data-answer": option }),
    );
    if (options.length) stage.say(line(step.say), options);
    else stage.focusTable();
    stage.state = "asking";
  });
}

/** @type {(stage: Stage, answer: string, answered: ReadyAnswer, asked: ReadyQuestion) => Promise<unknown>} */
function tell(stage, answer, { marking, standing }, asked) {
  const { right, says, answers, scene } = marking;
  const again = standing.question?.step.scene.events.length === asked.step.scene.events.length;
  const inHand = asked.step.kind === "move" && asked.done === asked.of - 1;
  const label = !standing.question ? "See how you did" : inHand && again ? "Take it back" : "Next";
  if (scene) stage.show(scene);
  stage.board.highlight(right ? [answer] : answers);
  return new Promise((resolve) => {
    const on = stage.button(label, () => resolve(null), { class: "primary" });
    stage.say(right ? line(says, "right", "Right.") : line(says, "wrong", "No."), [on]);
    stage.state = right ? "right" : "wrong";
  });
}
