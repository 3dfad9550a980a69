/** The one thing about the company that most needs saying over the board. */

import { h } from "../dom.js";
import { listed, nameAt, openSeats, PLACES, SEATS } from "./people.js";
import { sit } from "./seats.js";

/** @typedef {import("./people.js").View} View */
/** @typedef {import("./people.js").Table} Table */
/** @typedef {{words: string, buttons?: [string, () => unknown][]}} Notice */

/**
 * @param {Table} table
 * @param {View} view
 * @returns {Notice | undefined}
 */
export function notice(table, view) {
  return takeBack(table, view) ?? watching(table, view) ?? absence(table, view) ?? rematch(view);
}

/** @param {Notice} shown */
export function drawNotice({ words, buttons = [] }) {
  const keys = buttons.map(([label, onclick], place) => h("button", { class: !place && "primary", onclick }, label));
  return [h("p", null, words), keys.length > 0 && h("div", { class: "row" }, keys)];
}

/** @type {(table: Table, view: View) => Notice | undefined} */
function takeBack(table, view) {
  if (!view.take_back) return undefined;
  const asker = nameAt(view, view.take_back.seat);
  const waiting = listed(view.take_back.waiting_for.map((/** @type {string} */ s) => nameAt(view, s)));
  const refuse = () => table.send("refuse-take-back");
  if (view.extras.includes("allow-take-back")) {
    return {
      words: `${asker} would like to take back a move.`,
      buttons: [["Allow it", () => table.send("allow-take-back")], ["Play on", refuse]],
    };
  }
  if (view.take_back.seat !== view.seat) return { words: `${asker}’s take-back is waiting for ${waiting}.` };
  return { words: `Asking ${waiting} about your take-back.`, buttons: [["Never mind", refuse]] };
}

/** @type {(table: Table, view: View) => Notice | undefined} */
function watching(table, view) {
  if (view.seat) return undefined;
  if (view.next_seat) return { words: `You will play ${PLACES[view.next_seat]} from the next hand.` };
  const [seat] = openSeats(view);
  return seat ? { words: `${PLACES[seat]}’s seat is free.`, buttons: [["Take it", () => sit(table, seat)]] } : undefined;
}

/** @type {(table: Table, view: View) => Notice | undefined} */
function absence(table, view) {
  const away = SEATS.filter((s) => s !== view.seat && view.seats[s].away && !view.seats[s].covered);
  const holdsUp = (/** @type {string} */ s) => s === view.turn || (view.status === "hand-over" && !view.seats[s].ready);
  const seat = away.find(holdsUp);
  if (!seat) return undefined;
  const name = nameAt(view, seat);
  if (!view.seat) return { words: `${name} is away.` };
  if (!view.seats[seat].may_cover) return { words: `${name} is away. Let’s give them a moment.` };
  return {
    words: `${name} is away. A bot can play until they are back.`,
    buttons: [["Let a bot play", () => table.request("post", `seats/${seat}/cover`)]],
  };
}

/**
 * @param {View} view
 * @returns {Notice | undefined}
 */
function rematch(view) {
  if (view.hand_number || !view.last_game || !view.legal.length) return undefined;
  const { score, winner } = view.last_game;
  const winners = listed([...winner].map((seat) => (seat === view.seat ? "you" : nameAt(view, seat))));
  const asker = nameAt(view, SEATS.find((seat) => view.seats[seat].ready) ?? view.seat);
  const by = `${score[winner]} to ${score[winner === "NS" ? "EW" : "NS"]}`;
  return { words: `That game went to ${winners}, ${by}. ${asker} would like another.` };
}

/**
 * What has changed among the company since the last view, in sentences.
 * @param {View} before
 * @param {View} view
 */
export function news(before, view) {
  const sentences = SEATS.map((seat) => {
    const [was, is] = [before.seats[seat], view.seats[seat]];
    const name = nameAt(view, seat);
    if (seat === before.seat) return !view.seat && "You are watching now.";
    if (was.person && !is.person) return `${nameAt(before, seat)} has left ${PLACES[seat]}’s seat.`;
    if (!was.person && is.person) return seat !== view.seat && `${name} has sat down.`;
    if (!was.covered && is.covered) return `A bot is playing for ${name}.`;
    return was.away && !is.away && `${name} is back.`;
  });
  const refused = before.take_back && !view.take_back && view.events.length >= before.events.length;
  return [...sentences, refused && "No take-back this time. Play on."].filter((words) => typeof words === "string");
}
