/** Labelled form controls. */

import { toast } from "./announce.js";
import { h } from "./dom.js";

let groups = 0;

/**
 * The control in the page whose listener this is. After a `patch`, it is not the one just drawn.
 * @param {Event} event
 */
export const controlOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function field(label, control, help) {
  const note = help && h("span", { class: "help" }, help);
  return h("label", { class: "field" }, h("span", null, label), control, note);
}

/**
 * Listen to a tick box or a row of keys. If the choice fails, say why and go back to the last
 * one that was taken.
 * @param {boolean[]} taken Which of them are ticked now.
 * @param {(input: HTMLInputElement) => unknown} choose
 */
function undoingRefusals(taken, choose) {
  let waiting = 0;
  let refused = false;
  return async (/** @type {Event} */ event) => {
    const input = controlOf(event);
    const shown = [...(input.closest(".choices, .check")?.querySelectorAll("input") ?? [])];
    const wished = shown.map((each) => each.checked);
    waiting += 1;
    try {
      await choose(input);
      [taken, refused] = [wished, false];
    } catch (error) {
      refused = true;
      toast(error);
    }
    waiting -= 1;
    if (refused && !waiting) shown.forEach((each, nth) => (each.checked = taken[nth]));
  };
}

/**
 * @param {string} label
 * @param {boolean | undefined} checked
 * @param {(checked: boolean) => unknown} onChange It refuses the choice by throwing or rejecting.
 * @param {string} [help]
 */
export function checkbox(label, checked, onChange, help) {
  const onchange = undoingRefusals([Boolean(checked)], (input) => onChange(input.checked));
  const box = h("input", { type: "checkbox", checked, onchange });
  const words = h("span", null, label, help && h("small", null, help));
  return h("label", { class: "check" }, box, words);
}

/**
 * One of a few, as a row of keys.
 * @template {string} Value
 * @param {string} legend
 * @param {[value: Value, label: string][]} options
 * @param {NoInfer<Value> | null} chosen
 * @param {(value: Value) => unknown} onChange It refuses the choice by throwing or rejecting.
 * @param {string} [help]
 */
export function choices(legend, options, chosen, onChange, help) {
  const name = `choices-${(groups += 1)}`;
  const onchange = undoingRefusals(
    options.map(([value]) => value === chosen),
    (input) => onChange(/** @type {Value} */ (input.value)),
  );
  const keys = options.map(([value, label]) => {
    const radio = h("input", { type: "radio", name, value, checked: value === chosen, onchange });
    return h("label", null, radio, h("span", { class: "button" }, label));
  });
  return h(
    "fieldset",
    null,
    h("legend", null, legend),
    h("div", { class: "choices" }, keys),
    help && h("p", { class: "help" }, help),
  );
}
