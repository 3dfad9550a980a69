/** The steps by which the aids come off. The player's choice is kept in this browser. */

import { h } from "../ui/dom.js";
import { prefs } from "../ui/prefs.js";
import { AIDS } from "./withhold.js";

/** @import {HandPlayed} from "../api/schema.d.ts" */
/** @typedef {{id: HandPlayed["aids"], title: string, about: string, withheld: string[]}} Step */

/** @type {Step[]} */
export const STEPS = [
  {
    id: "all",
    title: "Every aid",
    about: "What you may play is raised, trumps are red, and the points are added for you.",
    withheld: [],
  },
  {
    id: "follow",
    title: "Follow suit yourself",
    about: "Nothing is raised, and the suit led is not named. A renege is caught and explained.",
    withheld: ["legal", "led"],
  },
  {
    id: "trumps",
    title: "Spot the trumps too",
    about: "Trumps are not coloured or sorted, and nothing shows who is winning a trick.",
    withheld: ["legal", "led", "trumps"],
  },
  {
    id: "plain",
    title: "Plain dominoes",
    about: "Count is not marked, and there is no coach. You add up your own pile: tap it to look.",
    withheld: AIDS,
  },
];

export const chosenStep = () => STEPS.find(({ id }) => id === prefs.get("aids")) ?? STEPS[0];

/** @param {Step} step */
export const chooseStep = ({ id }) => prefs.set("aids", id);

let pickers = 0;

/** @param {Step} [shown] The one to tick, if it is not the one chosen. */
export function stepPicker(shown = chosenStep()) {
  const name = `aids-${(pickers += 1)}`;
  const options = STEPS.map((step) =>
    h(
      "label",
      { class: "check" },
      h("input", {
        type: "radio",
        name,
        checked: step === shown,
        onchange: () => chooseStep(step),
      }),
      h("span", null, h("b", null, step.title), " ", h("small", null, step.about)),
    ),
  );
  return h(
    "fieldset",
    null,
    h("legend", { class: "sr-only" }, "Aids at the table"),
    h("div", { class: "stack tight" }, options),
  );
}
