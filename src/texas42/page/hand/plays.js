/** Entering the plays in the order they were made, and correcting any of them. */

import { announce } from "../ui/announce.js";
import { h } from "../ui/dom.js";
import { dominoes, spoken } from "../ui/domino.js";
import { controlOf, field } from "../ui/forms.js";
import { dominoSet, pick } from "./set.js";
import { sidesOf } from "../board/moment.js";
import { drawTrick, tricksOf, whySaid, wonSaid } from "../board/tricks.js";

/** @import {CheckedDraft} from "../api/schema.d.ts" */
/** @typedef {import("./desk.js").Desk} Desk */

const LAY_DOWN = "lay-down";
const THROWN_IN = "thrown-in";
const ALL_POINTS = 42;
const HOW = "Tap the dominoes in the order they were played. Stop wherever you like.";

/** @param {Desk} desk */
export function playsPanel(desk) {
  let refusal = "";
  let refusedOf = desk.draft;
  /** Each tap waits for the answer to the one before, which says whose turn it is. */
  let taps = Promise.resolve();

  /** @param {string} name */
  async function play(name) {
    const playing = desk.unchecked ? null : desk.checked?.playing;
    const plays = [...desk.draft.plays];
    const index = playing?.index ?? plays.length;
    [refusal, refusedOf] = [playing?.barred[name] ?? "", desk.draft];
    if (refusal || (!playing && (!desk.unchecked || plays.includes(name)))) return desk.onChange();
    // A domino entered further on changes places with the one that it replaces.
    if (plays.includes(name)) plays[plays.indexOf(name)] = plays[index];
    plays[index] = name;
    await desk.edit({ plays });
    const last = tricksOf(desk.checked?.scene).at(-1);
    const finished = last?.won && last.plays.at(-1)?.index === index;
    if (playing && name !== LAY_DOWN)
      announce(`${desk.who(playing.seat)} plays the ${spoken(name)}.`);
    if (finished) announce(`${wonSaid(desk, last)} ${whySaid(last)}`);
  }

  /** @param {string} name */
  const tap = (name) => (taps = taps.then(() => play(name)));

  /** @param {number} index */
  async function correct(index) {
    refusal = "";
    await desk.correct(index);
    const heading = /** @type {HTMLElement | null} */ (document.querySelector(".asking h2"));
    heading?.focus();
  }

  return () => {
    const { scene, playing } = desk.checked ?? {};
    if (!scene?.declaration) {
      const link = h("a", { href: "hand/bid" }, "who won the bid, and trumps");
      return h(
        "div",
        { class: "stack across" },
        h("p", null, "First say ", link, "."),
        waiting(desk, 0),
        scene && told(desk),
      );
    }
    const tricks = tricksOf(scene);
    const entered = tricks.flatMap((trick) => trick.plays).length;
    const options = { onTap: correct, verb: "Change", current: desk.at };
    return [
      playing && asking(desk, tricks, refusedOf === desk.draft ? refusal : ""),
      playing && dominoSet("Dominoes to play", (name) => standing(desk, name), tap),
      h(
        "div",
        { class: ["stack", !playing && "across"] },
        playing && otherMoves(desk, () => tap(LAY_DOWN)),
        h("p", { class: "notice result" }, desk.outcome),
        waiting(desk, entered),
        h("a", { class: "button primary onward", href: "hand/steps" }, "Step through the hand"),
        tricks.length > 0 && [
          h("h2", null, "The tricks"),
          h("p", { class: "help" }, "Tap a domino to change that play."),
          h(
            "ol",
            { class: "list told-tricks" },
            tricks.map((trick) => h("li", null, drawTrick(desk, trick, options))),
          ),
        ],
        (!scene.decided || desk.draft.made !== null || desk.draft.thrown_in) && told(desk),
      ),
    ];
  };
}

/**
 * @param {Desk} desk
 * @param {string} name
 * @returns {import("./set.js").Standing}
 */
function standing(desk, name) {
  const playing = desk.checked?.playing;
  if (desk.unchecked ? desk.draft.plays.includes(name) : playing?.played.includes(name)) {
    return { look: "gone", note: "played" };
  }
  return !desk.unchecked && playing?.barred[name]
    ? { look: "faint", note: "not possible now" }
    : {};
}

/**
 * Whose play it is, over the trick that it goes on or the one just won, or why the last tap was refused.
 * @type {(desk: Desk, tricks: import("../board/tricks.js").Trick[], refusal: string) => HTMLElement}
 */
function asking(desk, tricks, refusal) {
  const { scene, playing } = /** @type {CheckedDraft} */ (desk.checked);
  const { seat = "", index = 0, leads } = playing ?? {};
  const trick = tricks.filter(({ plays }) => plays[0].index < index).at(-1);
  const sofar =
    trick &&
    (leads ? trick : { number: trick.number, plays: trick.plays.filter((p) => p.index < index) });
  const instead = index < desk.draft.plays.length && !desk.unchecked ? " instead" : "";
  const question = desk.unchecked
    ? "What was played next?"
    : `What did ${desk.who(seat)} ${leads ? "lead" : "play"}${instead}?`;
  const refused = refusal && h("p", { class: "error refusal", role: "alert" }, desk.named(refusal));
  const contract =
    scene?.bidder &&
    `${desk.who(scene.bidder)} bid ${scene.bid_spoken} in ${scene.declaration_spoken}`;
  return h(
    "div",
    { class: "stack tight asking" },
    h("p", { class: "muted small" }, `${contract} · trick ${(trick?.number ?? 0) + Number(leads)}`),
    h(
      "div",
      { class: "on-table" },
      refused || (sofar ? drawTrick(desk, sofar) : h("p", { class: "muted" }, HOW)),
    ),
    h("h2", { tabindex: -1 }, question),
  );
}

/** @type {(desk: Desk, layDown: () => void) => HTMLElement | false} */
function otherMoves(desk, layDown) {
  const { index = 0, can_lay_down: mayLayDown } = desk.checked?.playing ?? {};
  const { plays } = desk.draft;
  const moves =
    index < plays.length && !desk.unchecked
      ? [
          h(
            "button",
            { onclick: () => desk.edit({ plays: plays.filter((_, nth) => nth !== index) }) },
            "Take this play out",
          ),
          h(
            "button",
            { onclick: () => desk.edit({ plays: plays.slice(0, index) }) },
            "Drop all from here on",
          ),
          desk.at !== null &&
            h("button", { onclick: () => desk.correct(null) }, "Leave it as it is"),
        ]
      : mayLayDown && [h("button", { onclick: layDown }, "The hand was laid down")];
  return Boolean(moves) && h("div", { class: "row" }, moves);
}

/**
 * The plays that are kept but not yet part of the hand.
 * @type {(desk: Desk, entered: number) => HTMLElement | false}
 */
function waiting(desk, entered) {
  const rest = desk.draft.plays.slice(entered).filter((name) => name !== LAY_DOWN);
  return (
    rest.length > 0 &&
    h(
      "div",
      { class: "stack tight kept" },
      h("p", null, "These plays are kept, and wait their turn:"),
      dominoes(rest),
    )
  );
}

/**
 * Made or set, for a hand whose plays are forgotten; or thrown in.
 * @param {Desk} desk
 */
function told(desk) {
  const { made, points, thrown_in: thrownIn } = desk.draft;
  const { bidder, goal } = desk.checked?.scene ?? {};
  const [side, other] = sidesOf({ seat: bidder ?? null });
  const onchange = (/** @type {Event} */ event) => {
    const { value } = controlOf(event);
    const number = Number(value);
    desk.edit({ points: value ? { [side]: number, [other]: ALL_POINTS - number } : null });
  };
  const taken = h(
    "select",
    { "data-key": "taken", value: String(points?.[side] ?? ""), onchange },
    h("option", { value: "" }, "I don’t remember"),
    Array.from({ length: ALL_POINTS + 1 }, (_, number) => h("option", null, number)),
  );
  /** @type {[string, string][]} */
  const outcomes = [
    ["true", "Made"],
    ["false", "Set"],
    [THROWN_IN, "Thrown in"],
    ["null", "Not sure"],
  ];
  /** @param {string} to */
  const choose = (to) =>
    desk.edit({ made: to === THROWN_IN ? null : JSON.parse(to), thrown_in: to === THROWN_IN });
  return h(
    "div",
    { class: "stack" },
    pick(
      "If the rest is forgotten, how did it come out?",
      outcomes.slice(bidder ? 0 : 2),
      thrownIn ? THROWN_IN : String(made),
      choose,
    ),
    made !== null && (points || goal?.unit === "points") && field("Points the bidders took", taken),
  );
}
