/** The settings that belong to this browser, offered on the settings page and at the table. */

import { checkbox, choices } from "./forms.js";
import { prefs } from "./prefs.js";
import { soundChoice } from "./sound.js";

/** @type {(key: string, label: string, help?: string) => HTMLElement} */
export const onOrOff = (key, label, help) =>
  checkbox(label, prefs.get(key), (on) => prefs.set(key, on), help);

/** @type {(key: string, legend: string, options: [string, string][], help?: string) => HTMLElement} */
const oneOf = (key, legend, options, help) =>
  choices(legend, options, prefs.get(key), (value) => prefs.set(key, value), help);

export function paceSettings() {
  return [
    oneOf(
      "pace",
      "Pace",
      [
        ["slow", "Slow"],
        ["easy", "Easy"],
        ["brisk", "Brisk"],
      ],
      "How quickly moves are shown, and how long a finished trick stays up.",
    ),
    onOrOff("waitForTap", "Leave each trick up until I tap"),
    soundChoice(),
    onOrOff("sortByTrumps", "Sort my hand when trumps are named"),
  ];
}

export function lookSettings() {
  return [
    oneOf("theme", "Light or dark", [
      ["auto", "Auto"],
      ["light", "Light"],
      ["dark", "Dark"],
    ]),
    onOrOff("largeType", "Large type"),
  ];
}
