/** The list of lessons, with the next one to take at the top. */

import { api } from "../api/api.js";
import { some } from "../board/words.js";
import { anchor } from "../ui/address.js";
import { h, styles } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { setTitle } from "../ui/router.js";
import { houseWords, meaningOf, titleOf } from "../glossary/glossary.js";
import { TERMS } from "../glossary/terms.js";
import { rememberedRules } from "../rules/remembered.js";

/** @import {DrillStanding, ListedCourse} from "../api/schema.d.ts" */

/** @param {HTMLElement} root */
export async function showCourses(root) {
  const [{ courses, next, drills }] = await Promise.all([
    api.get("api/lessons"),
    styles("board/felt-panel", "learn/learn"),
  ]);
  if (!root.isConnected) return;
  setTitle("Learn");
  const after = { first: practice(drills), table: towardsATable(), well: yourPartner() };
  const lists = courses.flatMap((course) => [
    listOf(course, next),
    ...Object.entries(after).flatMap(([id, card]) => (id === course.id ? card : [])),
  ]);
  root.append(doorway(courses, next), ...lists);
}

/** @param {HTMLElement} root */
export async function showWords(root) {
  const [{ name, meanings }] = await Promise.all([
    rememberedRules().then(houseWords),
    styles("learn/learn", "glossary/glossary"),
  ]);
  if (!root.isConnected) return;
  setTitle("The words of 42");
  root.append(
    h("a", { class: "button quiet back", href: "learn" }, icon("back"), "Lessons"),
    h("h1", null, "The words of 42"),
    h(
      "p",
      { class: "muted" },
      `As they are meant under your `,
      h("a", { href: "house-rules" }, "house rules"),
      `: ${name}.`,
    ),
    ...TERMS.map((term) =>
      h(
        "section",
        { class: "card stack tight", id: term.word },
        h("h2", null, h("a", { href: `learn/${term.lesson}` }, titleOf(term))),
        meaningOf(term, meanings),
      ),
    ),
  );
  document.getElementById(anchor())?.scrollIntoView();
}

/** @type {(courses: ListedCourse[], next: string | null) => HTMLElement} */
function doorway(courses, next) {
  const all = courses.flatMap((course) => course.lessons);
  const lesson = all.find(({ id }) => id === next);
  const begun = all.some(({ finished, reached }) => finished || reached);
  const [words, label, href] = !lesson
    ? ["You have finished every lesson. Drills never run out.", "Drill", "learn/drill"]
    : begun
      ? [`Next: ${lesson.title}.`, "Go on", `learn/${lesson.id}`]
      : ["No rule book. You learn at the table, by playing.", "Start", `learn/${lesson.id}`];
  return h(
    "section",
    { class: "felt-panel doorway" },
    h("h1", null, "Learn 42"),
    h("p", null, words),
    h("a", { class: "button big", href }, label, icon("next")),
  );
}

/** @type {(course: ListedCourse, next: string | null) => HTMLElement} */
function listOf({ title, about, lessons }, next) {
  const done = lessons.filter((lesson) => lesson.finished).length;
  const entries = lessons.map(({ id, title, about, steps, reached, finished }, nth) =>
    h(
      "li",
      null,
      h(
        "a",
        { class: ["entry", finished && "finished", id === next && "next"], href: `learn/${id}` },
        h("span", { class: "badge", "aria-hidden": true }, finished ? icon("check") : nth + 1),
        h(
          "span",
          null,
          h("b", null, title),
          finished && h("span", { class: "sr-only" }, ", finished."),
          " ",
          h("small", null, reached ? `${reached} of ${steps} steps done` : about),
        ),
      ),
    ),
  );
  return h(
    "section",
    { class: "course" },
    h(
      "div",
      { class: "row spread" },
      h("h2", null, title),
      h("span", { class: "muted small" }, `${done} of ${lessons.length} done`),
    ),
    h("p", { class: "muted" }, about),
    h("ol", null, entries),
  );
}

/** @param {DrillStanding} drills */
function practice({ answered, missed }) {
  const titles = missed.map(({ title }) => title.toLowerCase());
  return h(
    "section",
    { class: "card stack tight" },
    h("h2", null, "Drills"),
    h(
      "p",
      null,
      "Quick questions on freshly shaken hands. What you miss comes back until you have it.",
      answered > 0 && ` You have answered ${some(answered, "drill")}.`,
    ),
    missed.length > 0 && h("p", null, h("b", null, "Coming back: "), `${titles.join("; ")}.`),
    h(
      "div",
      { class: "row" },
      h("a", { class: "button primary", href: "learn/drill" }, "Start drills"),
      h("a", { class: "button", href: "learn/words" }, "Game words"),
    ),
  );
}

function towardsATable() {
  return h(
    "section",
    { class: "card stack tight" },
    h("h2", null, "Are you ready?"),
    h("p", null, "Play with the aids off. Then take a short test, and earn a pocket card."),
    h(
      "div",
      { class: "row" },
      h("a", { class: "button", href: "plain" }, "Plain dominoes"),
      h("a", { class: "button", href: "ready" }, "The Ready test"),
    ),
  );
}

function yourPartner() {
  return h(
    "section",
    { class: "card stack tight" },
    h("h2", null, "Your partner"),
    h("p", null, "The few habits that your partner keeps, and expects of you."),
    h(
      "div",
      { class: "row" },
      h("a", { class: "button", href: "partner" }, "How your partner plays"),
    ),
  );
}
