/** Starting a game against bots. */

import { api } from "../api/api.js";
import { SEATS } from "../board/moment.js";
import { here } from "../ui/address.js";
import { toast } from "../ui/announce.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { prefs } from "../ui/prefs.js";
import { go } from "../ui/router.js";
import { rememberedRules } from "../rules/remembered.js";
import { isGoingWithBots, standing } from "./listing.js";

/** @import {ListedGame, Seat} from "../api/schema.d.ts" */
/** @typedef {{rules: string, seat: Seat, bots: Record<string, string>, settings: {play_out: boolean}}} Wanted */

/** Milliseconds before a tap on Play is shown to be waiting. */
const AT_ONCE = 300;

/**
 * The bot levels there are, weakest first, and those chosen for a partner and for opponents.
 * @returns {Promise<{levels: string[], partner: string, opponents: string}>}
 */
export async function botLevels() {
  const { levels } = await api.get("api/about");
  /** @type {(key: string, otherwise: string) => string} */
  const chosen = (key, otherwise) => (levels.includes(prefs.get(key)) ? prefs.get(key) : otherwise);
  return {
    levels,
    partner: chosen("partner", levels[levels.length - 1]),
    opponents: chosen("opponents", levels[0]),
  };
}

/**
 * Go to a game against bots, under the player's own house rules, unless they have left the page.
 * There is one such game at a time: any that is unfinished is gone on with, or given up.
 */
export async function playBots() {
  const from = here();
  const [{ partner, opponents }, rules, { games }] = await Promise.all([
    botLevels(),
    rememberedRules(),
    api.get("api/tables"),
  ]);
  /** @type {Wanted} */
  const wanted = {
    rules,
    seat: "S",
    bots: { N: partner, E: opponents, W: opponents },
    settings: { play_out: prefs.get("playAll") },
  };
  const old = games.find(isGoingWithBots);
  const goOn = old && here() === from && (await goesOn(old, wanted));
  if (goOn === null || here() !== from) return;
  if (old && goOn) return go(`table/${old.id}`);
  const { id } = await api.post("api/tables", wanted);
  if (old) await api.delete(`api/tables/${old.id}/games/${old.game_number}`);
  await go(`table/${id}`);
}

/**
 * A game still in its first hand is as good as a new one, if it is set up as a new one would be.
 * @type {(game: ListedGame, wanted: Wanted) => Promise<boolean | null>} Null if he thinks again.
 */
async function goesOn(game, { rules, bots, settings }) {
  if (game.hands) return askWhich(game);
  const view = await api.get(`api/tables/${game.id}`);
  const same = SEATS.every((seat) => view.seats[seat].level === (bots[seat] ?? null));
  return same && view.rules === rules && view.settings.play_out === settings.play_out;
}

/** @type {(game: ListedGame) => Promise<boolean | null>} */
function askWhich(game) {
  /** @type {(label: string, answer: string, look: string) => HTMLElement} */
  const button = (label, answer, look) =>
    h("button", { class: look, onclick: () => dialog.close(answer) }, label);
  const dialog = openDialog(
    "You have a game going",
    h("p", null, `${standing(game)}. A new game takes its place on your list.`),
    button("Go on with it", "old", "primary"),
    button("Give it up, and start a new game", "new", "quiet danger"),
  );
  return new Promise((resolve) => {
    const answer = () => (dialog.returnValue ? dialog.returnValue === "old" : null);
    dialog.addEventListener("close", () => resolve(answer()));
  });
}

/**
 * @param {string} look
 * @param {string} [label]
 */
export function playButton(look, label = "Play") {
  const button = h("button", { class: look, onclick: start }, label);
  async function start() {
    button.disabled = true;
    button.setAttribute("aria-busy", "true");
    const wait = () => document.querySelector("dialog[open]") ?? fill(button, "Waiting…");
    const slow = setTimeout(wait, AT_ONCE);
    await playBots().catch(toast);
    clearTimeout(slow);
    fill(button, label);
    button.removeAttribute("aria-busy");
    button.disabled = false;
  }
  return button;
}
