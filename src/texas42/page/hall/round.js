/** The matches of a round, for the director to take their results. */

import { key } from "../pad/entry.js";
import { h } from "../ui/dom.js";
import { controlOf } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { clockFace } from "./clock.js";
import { matchCard } from "./match-card.js";
import { enterResult, matchMenu } from "./match-menu.js";
import { option, options, Sheet } from "./sheet.js";
import { answersTo } from "./words.js";

/** @import {HallMatch} from "../api/schema.d.ts" */
/** @import {Desk} from "./desk.js" */

const FEW = 12;

/**
 * @param {Desk} desk
 * @returns {() => import("../ui/dom.js").Child} Draws it.
 */
export function round(desk) {
  const clock = clockFace(desk);
  let latest = desk.view.round;
  let shown = latest;
  let sought = "";

  /** @param {number} number */
  const turnTo = (number) => {
    [shown, sought] = [number, ""];
    desk.onChange();
  };

  function finder() {
    const oninput = (/** @type {Event} */ event) => {
      sought = controlOf(event).value;
      desk.onChange();
    };
    const label = "Find a name or a table";
    return h("input", {
      type: "search",
      "aria-label": label,
      placeholder: label,
      value: sought,
      oninput,
    });
  }

  /** @param {HallMatch} match */
  const isSought = (match) =>
    String(match.table) === sought.trim() ||
    match.sides.flat().some((name) => answersTo(name, sought));

  return () => {
    const { view } = desk;
    if (view.round !== latest) [latest, shown, sought] = [view.round, view.round, ""];
    const now = shown === latest;
    const matches = view.matches.filter((it) => it.round === shown || (now && !it.marks));
    const cards = matches.filter(isSought).map((match) =>
      matchCard(
        match.round === shown ? match : { ...match, title: `From round ${match.round}` },
        (side) => enterResult(desk, match, side),
        () => matchMenu(desk, match),
      ),
    );
    const turn = (/** @type {number} */ by) => ({
      class: "quiet",
      onclick: () => turnTo(shown + by),
    });
    const tip = matches.every((it) => it.marks)
      ? "To correct a result, tap the side that really won."
      : "When a game is over, tap the side that won.";
    return [
      now &&
        view.clock &&
        h(
          "div",
          { class: "hall-timing" },
          clock,
          view.clock.state !== "ready" &&
            key({}, () => clockMenu(desk), icon("clock"), "Stop or change"),
        ),
      h(
        "div",
        { class: "hall-rounds" },
        h("h2", null, `Round ${shown}`),
        shown > 1 && h("button", turn(-1), icon("back"), `Round ${shown - 1}`),
        !now && h("button", turn(1), `Round ${shown + 1}`, icon("next")),
      ),
      h("p", { class: "muted" }, tip),
      matches.length > FEW && finder(),
      cards.length > 0
        ? h("ul", { class: "hall-matches" }, cards)
        : h("p", null, "No match in this round has that name or table."),
      now &&
        view.sitting_out.length > 0 &&
        h(
          "div",
          { class: "notice row spread" },
          h("p", null, h("b", null, "Sitting out: "), view.sitting_out.join(", ")),
          view.can.seat && key({}, () => desk.change({ type: "seat" }), "Seat them at a table"),
        ),
    ];
  };
}

/** @param {Desk} desk */
function clockMenu(desk) {
  const sheet = new Sheet("The clock");
  /** @type {(what: "pause" | "add" | "reset", label: string, about: string) => HTMLElement | false} */
  const offer = (what, label, about) =>
    desk.view.can.clock.includes(what) &&
    option(label, () => desk.change({ type: "clock", do: what, minutes: 5 }, sheet), about);
  sheet.show(
    options(
      offer("pause", "Stop the clock", "It can go on from where it stopped."),
      offer("add", "Add 5 minutes", "For every table."),
      offer("reset", "Set it back to the start", "It waits for you to start it again."),
    ),
  );
}
