/** Those of this browser's preferences that go with a player to another device. */

import { firstGame, noteFirstGame } from "../coach/helps.js";
import { prefs } from "../ui/prefs.js";

const WORDS = ["theme", "pace", "partner", "opponents", "aids"];
const SWITCHES = [
  "largeType",
  "waitForTap",
  "sound",
  "sortByTrumps",
  "playAll",
  "warnings",
  "tracker",
];

/** @returns {Record<string, string | boolean>} */
export function chosenPreferences() {
  const chosen = [...WORDS, ...SWITCHES].filter(prefs.isChosen).map((key) => [key, prefs.get(key)]);
  return { ...Object.fromEntries(chosen), newcomer: ["new", "greeted"].includes(firstGame()) };
}

/**
 * What has been chosen in this browser stands.
 * @param {Record<string, string | boolean>} given
 * @returns {boolean} Whether any was taken up.
 */
export function takeUpPreferences(given) {
  if (given.newcomer === false && firstGame() === "new") noteFirstGame("told");
  const wanted = [
    ...WORDS.filter((key) => typeof given[key] === "string"),
    ...SWITCHES.filter((key) => typeof given[key] === "boolean"),
  ].filter((key) => !prefs.isChosen(key));
  for (const key of wanted) prefs.set(key, given[key]);
  return wanted.length > 0;
}
