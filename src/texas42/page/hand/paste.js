/** A record pasted, typed or opened from a file. The text is kept as it is typed. */

import { api, ApiError } from "../api/api.js";
import { reviewPath } from "../coach/ways.js";
import { query } from "../ui/address.js";
import { fill, h } from "../ui/dom.js";
import { field } from "../ui/forms.js";
import { go } from "../ui/router.js";
import { recallText, rememberText } from "../ui/storage.js";
import { faultIn } from "./fault.js";

/** @import {ReadHand, ReadHands} from "../api/schema.d.ts" */

const TYPED = "hand-text";
const LONGEST = 40_000;
const TOO_LONG = "That is too long for this page, which reads one game of up to 40,000 characters.";
const EXAMPLE = `Contract: N 31 fours
N: 4-4 6-4 5-4 4-2 6-6 3-3 2-1
Play: 4-4 4-3 4-1 4-0`;

/** Empty the box for another hand. "Bring back the earlier text" still has what was in it. */
export function setTextAside() {
  const typed = recallText(TYPED);
  if (typed?.trim()) rememberText(`${TYPED}-before`, typed);
  rememberText(TYPED, null);
}

/** @param {import("./desk.js").Desk} desk */
export function pastePanel(desk) {
  const outcome = h("div", { class: "stack tight" });
  const keep = () => rememberText(TYPED, text.value);
  const text = h("textarea", {
    rows: 9,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: EXAMPLE,
    value: recallText(TYPED) ?? "",
    oninput() {
      keep();
      outcome.querySelector(".row")?.remove(); // Its buttons are about the text as it was.
    },
  });
  const file = h("input", { type: "file", hidden: true, onchange: () => attempt(openFile) });

  /** @param {() => Promise<void>} work */
  async function attempt(work) {
    fill(outcome);
    try {
      await work();
    } catch (error) {
      fill(
        outcome,
        h("p", { class: "error", role: "alert" }, /** @type {Error} */ (error).message),
      );
      if (error instanceof ApiError && error.line) await pointAt(error);
      outcome.scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {ApiError} error */
  async function pointAt(error) {
    const { start, end, before, word, after } = faultIn(text.value, error);
    const mend = () => {
      text.focus();
      text.setSelectionRange(start, end);
    };
    const shown = h("p", { class: "faulty-line" }, before, word && h("mark", null, word), after);
    const ways = h(
      "div",
      { class: "row" },
      h("button", { onclick: mend }, `Mend line ${error.line}`),
    );
    outcome.append(shown, ways);
    const soFar = await ask(text.value, true).catch(() => null);
    const show = () => soFar && attempt(() => choose(soFar.hands, soFar.record));
    if (soFar) ways.append(h("button", { onclick: show }, "Show the hand up to here"));
  }

  /** @type {(record: string, upToFault?: boolean) => Promise<ReadHands>} */
  function ask(record, upToFault = false) {
    const { rules, names, score } = desk.draft;
    const table = { rules, names, score };
    return api.post("api/hands/read", { text: record, table, up_to_fault: upToFault });
  }

  /** @param {string} record */
  async function read(record) {
    if (record.length > LONGEST) throw new Error(TOO_LONG);
    const { hands, unseated, record: whole } = await ask(record);
    if (unseated.length) {
      const write = "Give each a seat, as in “Names: N=Ann, E=Bo”.";
      const onward = () => attempt(() => choose(hands, whole));
      fill(
        outcome,
        h(
          "p",
          { class: "error", role: "alert" },
          `“${unseated[0]}” does not say who sat where. ${write}`,
        ),
        h("button", { onclick: onward }, "Go on without these names"),
      );
      return outcome.scrollIntoView({ block: "nearest" });
    }
    return choose(hands, whole);
  }

  /** @type {(hands: ReadHand[], record: string) => Promise<void>} */
  async function choose(hands, record) {
    if (hands.length === 1) return take(hands[0]);
    const keys = hands.map((hand, nth) =>
      h("button", { onclick: () => take(hand) }, `Hand ${nth + 1}: ${hand.said}`),
    );
    const heading = h("h2", { tabindex: -1 }, "Which hand?");
    const whole = `review?${new URLSearchParams({ hand: "all", record })}`;
    fill(outcome, heading, keys, h("a", { class: "button", href: whole }, "Review the whole game"));
    return heading.focus();
  }

  /** @param {ReadHand} hand */
  async function take({ draft }) {
    await desk.edit(draft);
    const record = !desk.unchecked && desk.checked?.record;
    const reviewing = record && query().get("then") === "review";
    await go(reviewing ? reviewPath(record, { seat: "S", from: "hand" }) : "hand/steps");
  }

  async function openFile() {
    const [chosen] = file.files ?? [];
    if (!chosen) return;
    const bytes = chosen.size <= LONGEST && new Uint8Array(await chosen.arrayBuffer());
    file.value = "";
    if (!bytes) throw new Error(TOO_LONG);
    const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    const opened = await api.post("api/hands/decode", { data });
    const typed = text.value;
    text.value = opened.text;
    keep();
    if (typed.trim() && typed !== text.value) offerBack(typed);
    await read(text.value);
  }

  const back = h("button", { class: "quiet", onclick: swapBack }, "Bring back the earlier text");

  /** @param {string | null} typed */
  function offerBack(typed) {
    rememberText(`${TYPED}-before`, typed);
    back.hidden = !typed;
  }

  function swapBack() {
    const typed = text.value;
    text.value = recallText(`${TYPED}-before`) ?? "";
    keep();
    offerBack(typed);
  }

  offerBack(recallText(`${TYPED}-before`));
  const element = h(
    "div",
    { class: "stack across pasting" },
    field(
      "The record",
      text,
      "Tell it as you would: “I bid 31 in fours and led the double four.” Write dominoes any way you like, and leave out any you don’t remember.",
    ),
    h(
      "div",
      { class: "row" },
      h("button", { class: "primary", onclick: () => attempt(() => read(text.value)) }, "Read it"),
      h("button", { onclick: () => file.click() }, "Open a file"),
      file,
      back,
    ),
    outcome,
  );
  return () => element;
}
