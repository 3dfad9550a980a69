/** Choosing house rules: a preset, then any changes. Every word of it comes from the server. */

import { toast } from "../ui/announce.js";
import { api } from "../api/api.js";
import { openDialog } from "../ui/dialog.js";
import { h, styles } from "../ui/dom.js";
import { choices, field } from "../ui/forms.js";
import { describe } from "./in-force.js";

/** @import {DescribedRules, OfferedOption, OfferedPreset} from "../api/schema.d.ts" */
/** @typedef {{element: HTMLElement, show: (table: DescribedRules) => void}} Part */
/** @typedef {(rules: string, table: DescribedRules) => unknown} OnChange */

const OTHER = "other";
let pickers = 0;

/**
 * @param {{rules: string, onChange: OnChange, open?: boolean}} settings `onChange` gets the rules
 *   as they are written, once the server has read them, and may refuse them by rejecting. `open`
 *   shows every option at once.
 * @returns {Promise<HTMLElement>}
 */
export async function rulesPicker({ rules, onChange, open = false }) {
  const [offered, first] = await Promise.all([
    api.get("api/rules/choices"),
    describe(rules),
    styles("rules/house-rules"),
  ]);
  let table = first;
  let wanted = table.rules;
  const name = h("p", { class: "rules-name", role: "status" });

  /** @param {string} text */
  async function choose(text) {
    wanted = text;
    element.setAttribute("aria-busy", "true");
    try {
      const described = await describe(text);
      if (wanted !== text) return;
      await onChange(described.rules, described);
      table = described;
      if (wanted !== text) return;
    } catch (error) {
      if (wanted !== text) return;
      toast(error);
    }
    wanted = table.rules;
    draw();
  }

  function draw() {
    element.setAttribute("aria-busy", "false");
    name.textContent = table.name;
    for (const part of [presets, ...options]) part.show(table);
  }

  const presets = presetPart(offered.presets, choose);
  /** @type {Part[]} */
  const options = offered.options.map((/** @type {OfferedOption} */ option) =>
    optionPart(option, (value) => choose(`${wanted} ${option.option}=${value}`)),
  );
  const list = h(
    "div",
    { class: "rule-options" },
    options.map((part) => part.element),
  );
  const element = h(
    "div",
    { class: "stack rules-picker" },
    presets.element,
    name,
    open ? list : h("details", null, h("summary", null, "Change a rule"), list),
  );
  draw();
  return element;
}

/**
 * One line naming the rules, with a button that opens the picker over the page.
 * @param {{rules: string, onChange: OnChange}} settings
 * @returns {Promise<HTMLElement>}
 */
export async function rulesLine({ rules, onChange }) {
  const name = h("b", null, (await describe(rules)).name);
  /** @type {(rules: string, table: DescribedRules) => Promise<void>} */
  const changed = async (text, table) => {
    await onChange(text, table);
    rules = text;
    name.textContent = table.name;
  };
  const open = async () => {
    const picker = await rulesPicker({ rules, onChange: changed });
    const done = h("button", { class: "primary", onclick: () => dialog.close() }, "Done");
    const dialog = openDialog("House rules", picker, done);
  };
  const button = h(
    "button",
    { type: "button", onclick: () => open().catch(toast) },
    "Change rules",
  );
  return h("div", { class: "row spread" }, name, button);
}

/**
 * @param {OfferedPreset[]} presets
 * @param {(preset: string) => void} choose
 * @returns {Part}
 */
function presetPart(presets, choose) {
  const name = `preset-${(pickers += 1)}`;
  const cards = presets.map(({ preset, title, about }) =>
    h(
      "label",
      { class: "check preset" },
      // A click, not a change: the preset already ticked is the way back from changes made to it.
      h("input", { type: "radio", name, value: preset, onclick: () => choose(preset) }),
      h("span", null, h("b", null, title), h("small", null, about)),
    ),
  );
  const element = h(
    "fieldset",
    null,
    h("legend", null, "Start from"),
    h("div", { class: "presets" }, cards),
  );
  return { element, show: (table) => tick(element, table.preset) };
}

/**
 * @param {OfferedOption} option
 * @param {(value: string) => void} choose
 * @returns {Part}
 */
function optionPart({ option, title, about, values }, choose) {
  const length = option === "game" ? otherLength(choose) : null;
  /** @type {[string, string][]} */
  const keys = values.map(({ value, label }) => [value, label]);
  if (length) keys.push([OTHER, "Another length"]);
  /** @param {string} value */
  const picked = (value) => {
    if (length) length.element.hidden = value !== OTHER;
    if (value !== OTHER) choose(value);
  };
  const group = choices(title, keys, "", picked, about);
  const changed = h("span", { class: "changed" }, "changed");
  const idle = h("p", { class: "help idle" });
  group.querySelector("legend")?.append(" ", changed);
  group.append(idle, length?.element ?? "");
  group.dataset.option = option;
  return {
    element: group,
    show(table) {
      const value = table.options[option];
      const typing = length?.element.contains(document.activeElement);
      const listed = !typing && values.some((each) => each.value === value);
      tick(group, listed ? value : OTHER);
      changed.hidden = !table.changed.includes(option);
      idle.textContent = table.idle[option] ?? "";
      length?.show(value, !listed);
    },
  };
}

/**
 * A game to any number of marks or points.
 * @param {(value: string) => void} choose
 */
function otherLength(choose) {
  const fault = h("p", { class: "error", role: "alert" });
  const onchange = () => {
    const whole = /^\d+$/.test(amount.value.trim()) && Number(amount.value) > 0;
    fault.textContent = whole ? "" : "Give the length as a whole number, 1 or more.";
    if (whole) choose(`${Number(amount.value)}${unit.value}`);
  };
  const amount = h("input", { inputmode: "numeric", maxlength: 6, size: 6, onchange });
  const unit = h(
    "select",
    { onchange },
    h("option", { value: "m" }, "marks"),
    h("option", { value: "" }, "points"),
  );
  const fields = h("div", { class: "row" }, field("Play to", amount), field("Counted in", unit));
  const element = h("div", { class: "stack tight other-length" }, fields, fault);
  return {
    element,
    /** @type {(value: string, visible: boolean) => void} */
    show(value, visible) {
      element.hidden = !visible;
      amount.value = String(parseInt(value, 10));
      unit.value = value.endsWith("m") ? "m" : "";
      fault.textContent = "";
    },
  };
}

/**
 * @param {HTMLElement} group
 * @param {string} value
 */
function tick(group, value) {
  for (const radio of group.querySelectorAll("input")) {
    if (radio.type === "radio") radio.checked = radio.value === value;
  }
}
