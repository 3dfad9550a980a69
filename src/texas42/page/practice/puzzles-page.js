/** Puzzles: the themes at `/puzzles`, and one at `/puzzles/next` or `/puzzles/ID`, with `?theme=ID`. */

import { query, search } from "../ui/address.js";
import { toast } from "../ui/announce.js";
import { api } from "../api/api.js";
import { createBoard, tool } from "../board/board.js";
import { puzzlesDamaged } from "./damage.js";
import { figures } from "./figures.js";
import { Quiz, reply } from "../coach/quiz.js";
import { Tracker } from "../coach/tracker.js";
import { playOn } from "../coach/ways.js";
import { fill, h, styles } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { bare, go, setTitle } from "../ui/router.js";

/** @import {PuzzleAnswer, PuzzleStanding} from "../api/schema.d.ts" */

/**
 * @param {HTMLElement} root
 * @param {string} rest
 */
export async function show(root, rest) {
  setTitle("Puzzles");
  await styles("coach/coach", "glossary/glossary", "board/steps", "practice/practice");
  if (!rest) return showThemes(root);
  if (rest !== "next") return showPuzzle(root, rest);
  const { id } = await nextPuzzle();
  return root.isConnected && go(`puzzles/${id}${search()}`, { replace: true });
}

const nextPuzzle = () => api.get(`api/puzzles/next?${query()}`);

/** @param {HTMLElement} root */
async function showThemes(root) {
  const { learner, total, damaged, themes } = await api.get("api/puzzles");
  const links = themes.map(({ id, title, total, solved }) => {
    const words = h("span", null, title, " ", h("small", null, `${solved} of ${total} solved`));
    const link = h(
      "a",
      { class: "button way-in", href: `puzzles/next?theme=${id}` },
      words,
      icon("next"),
    );
    return h("li", null, link);
  });
  fill(
    root,
    h("h1", null, "Puzzles"),
    damaged && puzzlesDamaged(),
    h(
      "p",
      null,
      "One decision from a game, with one answer that is clearly best. They get harder as you get better.",
    ),
    h(
      "a",
      { class: "button primary big", href: "puzzles/next" },
      learner.tried ? "Next puzzle" : "Start",
    ),
    learner.tried > 0 &&
      figures([
        ["Your rating", learner.rating],
        ["Solved", learner.solved, `of ${total}`],
        ["Right in a row", learner.streak],
      ]),
    h("h2", null, "Or pick a theme"),
    h("ul", { class: "list themes" }, links),
  );
}

/** @type {(root: HTMLElement, id: string) => Promise<() => void>} */
async function showPuzzle(root, id) {
  const path = /** @type {const} */ (`api/puzzles/${encodeURIComponent(id)}`);
  const puzzle = await api.get(path);
  /** @type {import("../board/board.js").Board} */
  const board = await createBoard({
    summary: false,
    get onAction() {
      return quiz.onAction;
    },
  });
  const quiz = new Quiz(board, new Tracker(board));
  const rating = h("p", { class: "rating", role: "status" });
  /** @type {PuzzleAnswer} */
  let start;
  let change = 0;

  /** @param {PuzzleStanding} learner */
  function showRating(learner) {
    const moved = change !== 0 && h("b", null, ` (${change > 0 ? "+" : "−"}${Math.abs(change)})`);
    const level = puzzle.again ? "Seen before, so not rated" : `Puzzle rated ${puzzle.rating}`;
    fill(
      rating,
      h("span", null, level),
      " ",
      h("span", null, `Your rating ${learner.rating}`, moved),
    );
  }

  async function next() {
    const { id } = await nextPuzzle();
    await go(`puzzles/${id}${search()}`, { replace: true });
  }

  const [, story, question] = /^(.*[.!]) (.*)$/.exec(puzzle.prompt) ?? ["", "", puzzle.prompt];
  board.addTool(tool("question", "Themes", () => go("puzzles")));
  if (root.isConnected) bare();
  fill(
    root,
    h("h1", { class: "sr-only" }, "A puzzle"),
    h("div", { class: "stage" }, rating, board.element),
  );
  showRating(puzzle.learner);
  quiz.ask({
    scene: puzzle.scene,
    tracked: puzzle.tracker,
    head: question,
    more: story,
    async mark(action) {
      const answer = await api.post(`${path}/answer`, { action });
      start = answer;
      change += answer.change;
      showRating(answer.learner);
      return answer;
    },
    onward: (answer) => [
      reply("Play on", () => playOn(start.record, start.step, puzzle.scene.seat ?? "S", answer)),
      reply("Next puzzle", () => next().catch(toast), true),
    ],
  });
  return () => {
    quiz.stop();
    board.destroy();
  };
}
