/** A lesson, step by step, and the way on from its end. */

import { here, query, search } from "../ui/address.js";
import { toast } from "../ui/announce.js";
import { api } from "../api/api.js";
import { h } from "../ui/dom.js";
import { amend, go, setTitle } from "../ui/router.js";
import { playBots } from "../games/start.js";
import { Question, reveal } from "./question.js";
import { Stage, line, stepsDone } from "./stage.js";

/** @import {LessonPlan} from "../api/schema.d.ts" */

/**
 * @param {HTMLElement} root
 * @param {string} id
 */
export async function showLesson(root, id) {
  const lesson = await api.get(`api/lessons/${encodeURIComponent(id)}`);
  const stage = await Stage.open(root);
  if (root.isConnected) setTitle(lesson.title);
  teach(stage, lesson);
  return () => stage.close();
}

/** @type {(stage: Stage, lesson: LessonPlan) => Promise<void>} */
async function teach(stage, lesson) {
  const { id, steps } = lesson;
  const restart = () => go(`learn/${id}?restart`, { replace: true });
  stage.board.addMenuItem("Start this lesson again", restart, "undo");
  const start = query().has("restart") ? 0 : lesson.reached;
  if (!stage.closed && search()) amend(here());

  /** @type {HTMLElement | false} */
  let preface = false;
  for (let at = start; at < steps.length && !stage.closed; at++) {
    const step = steps[at];
    stage.head(lesson.title, gauge(lesson, at));
    const send = (/** @type {string[]} */ answers) =>
      api.post(`api/lessons/${id}/steps/${at + 1}`, { answers });
    const verdict = await new Question(stage, step, send).ask({ cut: at === start, preface });
    const praise = line(verdict.says, "right", "Right.");
    stage.head(lesson.title, gauge(lesson, at + 1));
    const shown = reveal(stage, verdict);
    preface = false;
    if (verdict.scene?.phase === "over") {
      stage.say(line("", "right", "Right.")); // The rest is said over the hand's result.
      await shown;
    }
    if (at + 1 === steps.length) {
      stage.say(praise, waysOn(stage, lesson));
      stage.state = "right";
    } else if (verdict.says) {
      await new Promise((resolve) => {
        stage.say(praise, [stage.button("Next", () => resolve(null), { class: "primary" })]);
        stage.state = "right";
      });
    } else {
      if (verdict.scene && step.kind === "move") stage.say(praise);
      else preface = step.options.length !== 1 && praise;
      await shown;
    }
  }
}

/** @type {(lesson: LessonPlan, done: number) => HTMLElement[]} */
function gauge({ course, number, steps }, done) {
  return [h("span", null, `${number} of ${course.lessons}`), stepsDone(done, steps.length)];
}

/** @type {(stage: Stage, lesson: LessonPlan) => (HTMLElement | false)[]} */
function waysOn(stage, { course, next, idea, number }) {
  /** @type {(label: string, path: string, look?: string) => HTMLElement} */
  const way = (label, path, look) => stage.button(label, () => go(path), { class: look });
  const onward = next && way("Next lesson", `learn/${next.id}`, "primary");
  if (course.id === "table" && !next) {
    return [way("All lessons", "learn"), way("Plain dominoes", "plain", "primary")];
  }
  if (course.id !== "first") {
    const drill = idea ? way("Practise this", `learn/drill/${idea}`) : false;
    return [drill, onward ?? way("All lessons", "learn", "primary")];
  }
  const game = stage.button(next ? "Play a game" : "Play your first game", play, {
    class: !next && "primary",
  });
  async function play() {
    game.disabled = true;
    await playBots().catch(toast);
    game.disabled = false;
  }
  return onward
    ? [number + 1 === course.lessons && game, onward]
    : [way("More lessons", "learn"), game];
}
