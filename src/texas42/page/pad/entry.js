/** Writing down one hand in three taps: who bid, how much, and made or set. */

import { fill, h } from "../ui/dom.js";
import { keepFocus } from "../ui/patch.js";
import { domino, spoken } from "../ui/domino.js";
import { field } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { longestWord } from "./scoreboard.js";
import { SEATS_BY_SIDE, SIDES } from "./sides.js";

/** @import {LineBid, LineChoices, PadView, Seat, ToldHand} from "../api/schema.d.ts" */
/** @typedef {import("../ui/dom.js").Child} Child */

const MARK_KEYS = 5;

/**
 * The keys with the four names on, in type as large as the longest name allows.
 * @type {(pad: PadView, ...keys: Child[]) => HTMLElement}
 */
export const peopleKeys = (pad, ...keys) =>
  h("div", { class: "pad-keys people", style: { "--letters": longestWord(pad.names) } }, ...keys);

/**
 * A button that takes no notice of the second half of a double tap, which was meant for whatever
 * stood in its place a moment ago.
 * @param {import("../ui/dom.js").Attributes} attributes
 * @param {() => void} act
 * @param {...Child} label
 */
export function key(attributes, act, ...label) {
  const onclick = (/** @type {MouseEvent} */ event) => event.detail < 2 && act();
  return h("button", { ...attributes, onclick }, ...label);
}

/**
 * @param {PadView} pad
 * @param {(hand: ToldHand, said: string) => void} onDone
 * @param {ToldHand} [was] The line being corrected, whose answers are shown as chosen.
 */
export function handEntry(pad, onDone, was = {}) {
  const element = h("div", { class: "pad-entry" });
  const { names, choices } = pad;

  /**
   * @param {string} question
   * @param {(() => void) | null} back
   * @param {...Child} body
   */
  function step(question, back, ...body) {
    const heading = h("h2", { tabindex: -1 }, question);
    const backKey = back && h("button", { class: "quiet", onclick: back }, icon("back"), "Back");
    const head = h("div", { class: "pad-entry-head" }, heading, backKey);
    keepFocus(element, () => fill(element, head, ...body));
    if (!back) return;
    heading.focus({ preventScroll: true });
    [...element.querySelectorAll(":scope > .pad-keys, .primary")]
      .at(-1)
      ?.scrollIntoView({ block: "nearest" });
  }

  /** @type {(hand: ToldHand, said: string) => void} */
  function finish(hand, said) {
    who();
    onDone(hand, said);
  }

  function who() {
    const people = SEATS_BY_SIDE.map((seat) =>
      key({ class: seat === was.bidder && "was" }, () => howMuch(seat), names[seat]),
    );
    const passed = () => finish({ passed: true }, "All four passed");
    const again = () => finish({ thrown_in: true }, "Thrown in, and shaken again");
    const nobody = choices.may_pass_out
      ? [
          key({ class: ["plain", was.passed && "was"] }, passed, "All four passed"),
          key({ class: ["plain", was.thrown_in && "was"] }, again, "Thrown in"),
        ]
      : key({ class: ["wide plain", was.thrown_in && "was"] }, again, "Thrown in: shake again");
    step("Who bid?", null, peopleKeys(pad, people, nobody));
  }

  /** @param {Seat} bidder */
  function howMuch(bidder) {
    const next = (/** @type {LineBid} */ bid) => (bid.counted ? taken : outcome)(bidder, bid);
    step(`${names[bidder]} bid…`, who, bidKeys(choices.bids, was.bid, next));
  }

  /** @type {(bidder: Seat, bid: LineBid) => void} */
  function outcome(bidder, bid) {
    const trumps = trumpsChoice(bid, was.trumps);
    const said = `${names[bidder]} bid ${bid.spoken}`;
    const keys = [true, false].map((made) => {
      const tell = () =>
        finish(
          { bidder, bid: bid.bid, trumps: trumps.value || null, made },
          `${said}, ${made ? "made" : "set"}`,
        );
      return key(
        { class: made ? "made" : "set" },
        tell,
        icon(made ? "check" : "close"),
        made ? "Made" : "Set",
      );
    });
    step(
      said,
      () => howMuch(bidder),
      h("div", { class: "pad-keys outcome" }, keys),
      field("Trumps, if you like", trumps),
      renegeKey(bidder, bid, trumps, () => outcome(bidder, bid)),
    );
  }

  /** @type {(bidder: Seat, bid: LineBid) => void} */
  function taken(bidder, bid) {
    const trumps = trumpsChoice(bid, was.trumps);
    const said = `${names[bidder]} bid ${bid.spoken}`;
    const bidders = pad.sides["NS".includes(bidder) ? "NS" : "EW"];
    const sum = adder(choices, bidders, was, (count, tricks, points) =>
      finish(
        { bidder, bid: bid.bid, trumps: trumps.value || null, count, tricks },
        `${said}, took ${points}`,
      ),
    );
    step(
      said,
      () => howMuch(bidder),
      sum,
      field("Trumps, if you like", trumps),
      renegeKey(bidder, bid, trumps, () => taken(bidder, bid)),
    );
  }

  /** @type {(bidder: Seat, bid: LineBid, trumps: HTMLSelectElement, back: () => void) => Child} */
  function renegeKey(bidder, bid, trumps, back) {
    const sides = SIDES.map((reneged) => {
      const tell = () =>
        finish(
          { bidder, bid: bid.bid, trumps: trumps.value || null, reneged },
          `${names[bidder]} bid ${bid.spoken}, and ${pad.sides[reneged]} reneged`,
        );
      return key({ class: reneged === was.reneged && "was" }, tell, pad.sides[reneged]);
    });
    const cost = h("p", { class: "muted" }, "The hand goes to the other side, whoever bid it.");
    const ask = () => step("Which side reneged?", back, peopleKeys(pad, sides), cost);
    return key({ class: "quiet" }, ask, "Somebody reneged");
  }

  who();
  return element;
}

/**
 * The point bids, the mark bids, then Plunge and Splash, with their rare raises folded away.
 * @param {LineBid[]} bids
 * @param {ToldHand["bid"]} was
 * @param {(bid: LineBid) => void} choose
 */
function bidKeys(bids, was, choose) {
  /** @param {LineBid} bid */
  const bidKey = (bid) => {
    const marks = `mark${bid.amount > 1 ? "s" : ""}`;
    const [big, small] =
      bid.kind === "marks"
        ? [bid.amount, marks]
        : [bid.spoken.split(" ")[0], `${bid.amount} ${marks}`];
    const label = bid.kind === "points" ? bid.amount : [big, " ", h("small", null, small)];
    return key({ class: bid.bid === was && "was" }, () => choose(bid), label);
  };
  const ofKind = (/** @type {string} */ kind) => bids.filter((bid) => bid.kind === kind);
  const jumps = ["splash", "plunge"].map(ofKind).filter((prices) => prices.length > 0);
  const raises = [
    ...ofKind("marks").slice(MARK_KEYS),
    ...jumps.flatMap((prices) => prices.slice(1)),
  ];
  return [
    h("div", { class: "pad-keys points" }, ofKind("points").map(bidKey)),
    h("div", { class: "pad-keys in-marks" }, ofKind("marks").slice(0, MARK_KEYS).map(bidKey)),
    jumps.length > 0 &&
      h(
        "div",
        { class: "pad-keys jumps" },
        jumps.map(([price]) => bidKey(price)),
      ),
    raises.length > 0 &&
      h(
        "details",
        { open: raises.some(({ bid }) => bid === was) },
        h("summary", null, "Higher bids"),
        h("div", { class: "pad-keys jumps" }, raises.map(bidKey)),
      ),
  ];
}

/**
 * @param {LineBid} bid
 * @param {string | null | undefined} was
 */
function trumpsChoice(bid, was) {
  const options = [{ trumps: "", spoken: "not noted" }, ...bid.trumps];
  const value = options.find(({ trumps }) => trumps === was)?.trumps ?? "";
  return h(
    "select",
    { value },
    options.map((each) => h("option", { value: each.trumps }, each.spoken)),
  );
}

/**
 * Tapping the count and the tricks that the bidders took, with the sum as it goes.
 * @param {LineChoices} choices
 * @param {string} bidders
 * @param {ToldHand} was
 * @param {(count: string[], tricks: number, points: number) => void} onDone
 */
function adder(choices, bidders, was, onDone) {
  const count = new Set(was.count);
  let tricks = was.tricks ?? null;
  const inCount = () => [...count].reduce((sum, name) => sum + choices.count[name], 0);

  const countKeys = Object.entries(choices.count).map(([name, points]) => {
    const onclick = () => {
      if (!count.delete(name)) count.add(name);
      draw();
    };
    const label = `${spoken(name)}, ${points} points`;
    return h(
      "button",
      { value: name, "aria-label": label, onclick },
      domino(name, { label: false }),
      icon("check"),
    );
  });
  const trickKeys = Array.from({ length: choices.tricks + 1 }, (_, number) => {
    const onclick = () => {
      tricks = number;
      draw();
    };
    return h(
      "button",
      { "aria-label": `${number} trick${number === 1 ? "" : "s"}`, onclick },
      number,
    );
  });
  const sum = h("p", { class: "sum", role: "status" });
  const write = () => tricks !== null && onDone([...count], tricks, inCount() + tricks);
  const done = key({ class: "primary big" }, write, "Write it down");

  function draw() {
    const possible = choices.tricks_with_count[count.size];
    for (const button of countKeys) button.ariaPressed = String(count.has(button.value));
    trickKeys.forEach((button, number) => (button.ariaPressed = String(number === tricks)));
    done.disabled = tricks === null || !possible.includes(tricks);
    if (tricks === null) fill(sum, `${inCount()} in count. How many tricks?`);
    else if (done.disabled) {
      fill(
        sum,
        `Count is only taken in tricks. This count goes with ${possible[0]} to ${possible.at(-1)}.`,
      );
    } else {
      const points = inCount() + tricks;
      fill(
        sum,
        `${inCount()} + ${tricks} = `,
        h("b", null, points),
        `, leaving ${choices.all_points - points}`,
      );
    }
  }

  draw();
  return [
    h(
      "fieldset",
      null,
      h("legend", null, `Count taken by ${bidders}`),
      h("div", { class: "pad-keys count" }, countKeys),
    ),
    h(
      "fieldset",
      null,
      h("legend", null, "Tricks they took"),
      h("div", { class: "pad-keys tricks" }, trickKeys),
    ),
    sum,
    done,
  ];
}
