/** How an event is run, as a form. The settings and all their words come from the host. */

import { api } from "../api/api.js";
import { rulesLine } from "../rules/picker.js";
import { h } from "../ui/dom.js";
import { controlOf, field } from "../ui/forms.js";
import { patch, selfDrawn } from "../ui/patch.js";
import { messageOf, wholeNumber } from "./sheet.js";
import { howItIsRun } from "./standings.js";
import { entrantWord, MOST_ENTRANTS } from "./words.js";

/** @import {HallEstimate, HallSetting, HallSettings} from "../api/schema.d.ts" */

/** The rest wait under "More settings". */
const USUAL = ["title", "rounds", "minutes", "tables", "season"];

/**
 * @param {HallSetting[]} offered
 * @param {HallSettings} first
 * @param {{entrants: number, askHowMany: boolean, locked?: string[]}} event
 * @returns {Promise<{element: HTMLElement, read: () => HallSettings}>} `read` throws if a number is bad.
 */
export async function settingsForm(offered, first, { entrants, askHowMany, locked = [] }) {
  /** @type {Record<string, unknown>} Numbers stay as they were typed, until they are read. */
  const values = { ...first };
  let howMany = String(entrants);
  /** @type {HallEstimate | string} Or why there is none. */
  let estimate = "";
  let asked = 0;
  const element = h("div", { class: "hall-settings stack" });
  const onChange = (/** @type {string} */ rules) => set("rules", rules);
  const rules = selfDrawn(await rulesLine({ rules: first.rules ?? "", onChange }));

  const format = () => /** @type {HallSettings["format"]} */ (values.format);
  const inForce = () => offered.filter(({ formats }) => formats.includes(format()));

  function read() {
    const numbers = offered
      .filter(({ kind }) => kind === "number")
      .map((setting) => {
        const { name, label, least, most, blank } = setting;
        const typed = inForce().includes(setting) ? String(values[name] ?? "") : "";
        const number = wholeNumber(typed, label, least ?? 1, most ?? MOST_ENTRANTS);
        return [name, number ?? (blank ? null : least)];
      });
    return /** @type {HallSettings} */ ({ ...values, ...Object.fromEntries(numbers) });
  }

  /** @type {(name: string, value: unknown) => void} */
  function set(name, value) {
    values[name] = value;
    draw();
    if (name !== "title" && name !== "season") reckon();
  }

  async function reckon() {
    const turn = ++asked;
    const fresh = await (async () => {
      const entrants = wholeNumber(howMany, "How many", 0, MOST_ENTRANTS) ?? 0;
      return api.post("api/tournaments/estimate", { settings: read(), entrants });
    })().catch(messageOf);
    if (turn !== asked) return;
    estimate = fresh;
    draw();
  }

  /** @param {HallSetting} setting */
  function control(setting) {
    const { name, label, kind, options = [], blank } = setting;
    const disabled = locked.includes(name);
    const says = disabled ? "Matches have been drawn by this, so it stays." : setting.says;
    if (kind === "rules")
      return h("fieldset", { disabled }, h("legend", null, label), rules, help(says));
    if (kind === "order") return order(setting, /** @type {string[] | null} */ (values[name]), set);
    if (kind === "choice") {
      const chosen = options.findIndex(({ value }) => value === values[name]);
      const onchange = (/** @type {Event} */ event) =>
        set(name, options[Number(controlOf(event).value)].value);
      const each = options.map((it, value) => h("option", { value }, it.label));
      const select = h("select", { disabled, value: String(chosen), onchange }, each);
      return field(label, select, says || options[chosen]?.says);
    }
    const oninput = (/** @type {Event} */ event) => set(name, controlOf(event).value);
    const typed =
      kind === "number" ? { inputmode: "numeric", placeholder: blank } : { maxlength: 80 };
    return field(label, h("input", { ...typed, disabled, value: values[name], oninput }), says);
  }

  function counter() {
    const count = (/** @type {string | number} */ now) => {
      howMany = String(now);
      draw();
      reckon();
    };
    const step = (/** @type {number} */ by) => () =>
      count(Math.min(MOST_ENTRANTS, Math.max(0, (Number(howMany) || 0) + by)));
    const oninput = (/** @type {Event} */ event) => count(controlOf(event).value);
    const label = `About how many ${entrantWord({ format: format() })}s?`;
    return h(
      "div",
      { class: "hall-stepper" },
      h("label", { for: "how-many" }, label),
      h("button", { type: "button", "aria-label": "Fewer", onclick: step(-1) }, "−"),
      h("input", { id: "how-many", inputmode: "numeric", value: howMany, oninput }),
      h("button", { type: "button", "aria-label": "More", onclick: step(1) }, "+"),
    );
  }

  function draw() {
    const all = inForce();
    const usual = USUAL.flatMap((name) => all.filter((it) => it.name === name));
    const fields = (/** @type {HallSetting[]} */ some) =>
      h(
        "div",
        { class: "hall-fields" },
        some.map((it) => h("div", { class: it.kind, "data-key": it.name }, control(it))),
      );
    patch(
      element,
      h("div", { class: "card stack tight" }, askHowMany && counter(), estimated(estimate)),
      fields(usual),
      h(
        "details",
        null,
        h("summary", null, "More settings"),
        fields(all.filter((it) => !usual.includes(it))),
      ),
    );
  }

  await reckon();
  return { element, read };
}

/** @param {string} words */
const help = (words) => h("p", { class: "help" }, words);

/** @param {HallEstimate | string} estimate */
export function estimated(estimate) {
  const known = typeof estimate !== "string";
  const told = known
    ? [h("b", null, estimate.says), ...estimate.warnings.map((it) => h("p", null, it))]
    : h("p", { class: "error" }, estimate);
  return [
    h("div", { class: "hall-estimate", role: "status" }, told),
    known && howItIsRun(estimate.terms),
  ];
}

/**
 * Some of a setting's options, in an order.
 * @param {HallSetting} setting
 * @param {string[] | null} chosen Null for the usual ones.
 * @param {(name: string, value: unknown) => void} set
 */
function order({ name, label, says, options = [] }, chosen, set) {
  const now = chosen ?? [];
  const rows = now.map((value, nth) => {
    const { label, says } = options.find((it) => it.value === value) ?? { label: value };
    const others = now.filter((it) => it !== value);
    const raised = [...others.slice(0, nth - 1), value, ...others.slice(nth - 1)];
    /** @type {(words: string, to: string[]) => HTMLElement} */
    const button = (words, to) =>
      h(
        "button",
        { type: "button", "aria-label": `${words}: ${label}`, onclick: () => set(name, to) },
        words,
      );
    return h(
      "li",
      { class: "row", "data-key": value },
      h("div", null, `${nth + 1}. ${label}`, help(says ?? "")),
      nth > 0 && button("Sooner", raised),
      button("Remove", others),
    );
  });
  const onchange = (/** @type {Event} */ event) => {
    const { value } = controlOf(event);
    controlOf(event).value = "";
    if (value) set(name, [...now, value]);
  };
  const more = options
    .filter(({ value }) => !now.includes(String(value)))
    .map(({ value, label }) => h("option", { value }, label));
  return h(
    "fieldset",
    { class: "hall-order" },
    h("legend", null, label),
    help(chosen ? says : "The usual ones, which “How it is run” lists."),
    rows.length > 0 && h("ol", { class: "list" }, rows),
    h(
      "div",
      { class: "row" },
      h(
        "select",
        { "aria-label": "Add a tie-break", onchange },
        h("option", { value: "" }, chosen ? "Add another…" : "Choose your own…"),
        more,
      ),
      chosen &&
        h("button", { type: "button", onclick: () => set(name, null) }, "Use the usual ones"),
    ),
  );
}
