/** Ready for a real table: `/ready` and its verdict, `/ready/test`, and `/ready/card`. */

import { api } from "../api/api.js";
import { toast } from "../ui/announce.js";
import { fill, h, styles } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { go, setTitle } from "../ui/router.js";
import { showCard } from "./card.js";
import { showTest } from "./test.js";

/** @import {ReadyStanding, ReadyVerdict} from "../api/schema.d.ts" */

/**
 * @param {HTMLElement} root
 * @param {string} rest
 */
export async function show(root, rest) {
  setTitle("Ready for a real table?");
  const [standing] = await Promise.all([
    api.get("api/ready"),
    styles("board/felt-panel", "ready/ready"),
  ]);
  if (!root.isConnected) return undefined;
  if (rest === "test" && standing.question) return showTest(root, standing.question);
  if (rest === "card" && standing.passed !== null) return showCard(root);
  if (rest) return go("ready", { replace: true });
  const { verdict } = standing;
  return fill(root, doorway(standing), verdict ? marks(verdict) : outline(), waysOn(standing));
}

/** @type {(label: string, look: string) => HTMLElement} */
function beginButton(label, look) {
  const button = h("button", { class: look, onclick: begin }, label);
  async function begin() {
    button.disabled = true;
    const begun = await api.post("api/ready").catch(toast);
    if (begun && button.isConnected) await go("ready/test");
    button.disabled = false;
  }
  return button;
}

/** @param {ReadyStanding} standing */
function doorway({ passed, question, verdict }) {
  /** @type {(href: string, label: string) => HTMLElement} */
  const way = (href, label) => h("a", { class: "button big", href }, label);
  const [first] = verdict?.practise ?? [];
  const [head, words, main] = question
    ? ["The Ready test", "Your place has been kept.", way("ready/test", "Go on")]
    : !verdict
      ? [
          "Ready for a real table?",
          "A short test on plain dominoes, with nothing raised, coloured or counted for you.",
          beginButton("Start the test", "big"),
        ]
      : verdict.passed
        ? [
            "You’re ready",
            "You can follow suit, count and bid on your own. Go and find three people.",
            way("ready/card", "Your pocket card"),
          ]
        : [
            passed === null ? "Not quite yet" : "Not this time",
            "A little practice will mend it. The questions are fresh each time.",
            first
              ? way(`learn/drill/${first.drill.id}`, "Practise")
              : beginButton("Try again", "big"),
          ];
  return h(
    "section",
    { class: "felt-panel verdict-panel" },
    h("h1", null, head),
    h("p", null, words),
    main,
  );
}

function outline() {
  const parts = [
    ["Following", "Play the right domino, and see who takes the trick."],
    ["Counting", "Add up a trick and a pile, and know what sets a bid."],
    ["Bidding", "Bid a good hand, and pass a poor one."],
    ["A whole hand", "Play it with no renege, and add it up."],
  ];
  return h(
    "section",
    { class: "card stack" },
    h(
      "ol",
      { class: "list test-parts" },
      parts.map(([title, about], nth) =>
        part(h("span", { "aria-hidden": true }, nth + 1), title, about),
      ),
    ),
    h(
      "p",
      { class: "muted" },
      "Only your first answer counts. Pass, and you get a pocket card to print.",
    ),
  );
}

/** @type {(badge: Element, title: string, about: import("../ui/dom.js").Child, look?: string) => HTMLElement} */
const part = (badge, title, about, look) =>
  h(
    "li",
    { class: look },
    h("span", { class: "badge" }, badge),
    h("span", null, h("b", null, title), " ", h("small", null, about)),
  );

/** @param {ReadyVerdict} verdict */
function marks({ parts, practise }) {
  const marked = parts.map(({ title, passed, says }) =>
    part(
      icon(passed ? "check" : "close"),
      title,
      [h("span", { class: "sr-only" }, passed ? "Passed. " : "Not passed. "), says],
      passed ? "passed" : "missed",
    ),
  );
  const links = practise.map(({ drill, lesson }) =>
    h(
      "li",
      null,
      h("b", null, drill.title),
      h(
        "span",
        { class: "row" },
        h(
          "a",
          { class: "button", href: `learn/${lesson.id}`, "aria-label": `Lesson: ${lesson.title}` },
          "Lesson",
        ),
        h(
          "a",
          {
            class: "button",
            href: `learn/drill/${drill.id}`,
            "aria-label": `Drill: ${drill.title}`,
          },
          "Drill",
        ),
      ),
    ),
  );
  return [
    h(
      "section",
      { class: "card stack" },
      h("h2", null, "How you did"),
      h("ol", { class: "list test-parts" }, marked),
    ),
    links.length > 0 &&
      h(
        "section",
        { class: "card stack" },
        h("h2", null, "What to practise"),
        h("ul", { class: "list to-practise" }, links),
      ),
  ];
}

/** @param {ReadyStanding} standing */
function waysOn({ passed, question, verdict }) {
  const again = verdict && (verdict.passed || verdict.practise.length > 0);
  return h(
    "div",
    { class: "row" },
    again && beginButton("Take the test again", ""),
    question && beginButton("Start again", ""),
    passed !== null &&
      !verdict?.passed &&
      h("a", { class: "button", href: "ready/card" }, "Your pocket card"),
    h("a", { class: "button quiet", href: "plain" }, "Play on plain dominoes"),
  );
}
