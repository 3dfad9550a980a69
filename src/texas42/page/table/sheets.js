/** What the table page can open beside the game: the rules in force, the score so far, the table's set-up. */

import { toast } from "../ui/announce.js";
import { api } from "../api/api.js";
import { COMPASS, SEATS, sidesOf } from "../board/moment.js";
import { capital, nameOf, sideLabel } from "../board/words.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { checkbox, choices } from "../ui/forms.js";

/** @import {TableView} from "../api/schema.d.ts" */

/** @param {TableView} view */
export async function showRules(view) {
  try {
    const { rulesInForce } = await import("../rules/in-force.js");
    openDialog("Rules at this table", await rulesInForce(view.rules));
  } catch (error) {
    toast(error);
  }
}

/**
 * The game's finished hands, a line each.
 * @param {TableView} view
 * @param {number} [hands] How many of them have been seen to end.
 */
export function scoreSheet(view, hands = view.history.length) {
  const history = view.history.slice(0, hands);
  if (!history.length) return h("p", null, "No hand has been finished yet in this game.");
  const played = view.history_seats.filter((own) => own !== null);
  const seat = view.winner ? (played.at(-1) ?? null) : view.seat;
  const sides = sidesOf({ seat });
  // Somebody who has played on both sides has no "We".
  const steady = played.every((own) => sides[0].includes(own));
  /** @type {(marks: Record<string, number>) => HTMLElement[]} */
  const figures = (marks) => sides.map((side) => h("td", { class: "number" }, marks[side] || "–"));
  const lines = history.map(({ bidder, spoken, made, marks, names }, nth) => {
    const story = bidder
      ? `${bidder === view.history_seats[nth] ? "You" : names[bidder] || COMPASS[bidder]} bid${spoken ? ` ${spoken}` : ""}: ${made ? "made" : "set"}`
      : "Everyone passed";
    return h("tr", null, h("td", null, story), figures(marks));
  });
  const totals = Object.fromEntries(
    sides.map((side) => [side, history.reduce((sum, hand) => sum + hand.marks[side], 0)]),
  );
  const headings = sides.map((side) =>
    h(
      "th",
      { class: "number", scope: "col" },
      sideLabel({ ...view, seat, onlooker: !steady }, side),
    ),
  );
  return h(
    "table",
    null,
    h("thead", null, h("tr", null, h("th", { scope: "col" }, "Hand"), headings)),
    h("tbody", null, lines),
    h("tfoot", null, h("tr", null, h("th", { scope: "row" }, "In all"), figures(totals))),
  );
}

/**
 * For one person among bots: how well each plays, and whether hands are played out.
 * @param {TableView} view
 * @param {(view: TableView) => void} accept
 */
export async function showSetUp(view, accept) {
  const path = /** @type {const} */ (`api/tables/${view.id}`);
  const { levels } = await api.get("api/about");
  const pickers = SEATS.filter((seat) => seat !== view.seat).map((seat) => {
    const partner = sidesOf(view)[0].includes(seat) ? ", your partner" : "";
    return choices(
      `${nameOf(view, seat)}${partner}`,
      levelChoices(levels),
      view.seats[seat].level,
      (level) => api.put(`${path}/seats/${seat}/bot`, { level }).then(accept),
    );
  });
  const playOut = (/** @type {boolean} */ on) =>
    api.patch(path, { settings: { play_out: on } }).then(accept);
  openDialog(
    "This table",
    pickers,
    checkbox(
      "Play all seven tricks",
      view.settings.play_out,
      playOut,
      "Even once a hand is decided. It counts from the next deal.",
    ),
  );
}

/** @type {(levels: string[]) => [string, string][]} */
export const levelChoices = (levels) => levels.map((level) => [level, capital(level)]);
