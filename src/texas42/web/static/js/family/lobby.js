/** A table before its first deal: choosing seats, inviting the others, and settling the rules. */

import { h, refill } from "../dom.js";
import { arrangements } from "./arrangements.js";
import { chat } from "./chat.js";
import { invitation } from "./invitation.js";
import { openSeats, people } from "./people.js";
import { seatBot, seats } from "./seats.js";

/** @typedef {import("./people.js").View} View */

/**
 * @param {import("./people.js").Table} table
 * @returns {import("./people.js").Part}
 */
export function lobby(table) {
  const parts = { seats: seats(table), rules: arrangements(table), chat: chat(table) };
  const heading = h("h1");
  const status = h("p", { role: "status" });
  const start = h("div", { class: "stack tight" });
  const invite = h("section", { class: "card stack" });
  /** @type {(title: string, part: import("./people.js").Part) => HTMLElement} */
  const card = (title, part) => h("section", { class: "card stack" }, h("h2", null, title), part.element);
  const seating = h("section", { class: "stack" }, parts.seats.element, start);
  const talk = card("Table talk", parts.chat);
  const element = h("div", { class: "stack family-lobby" }, heading, status, invite, seating, card("How we play", parts.rules), talk);
  return {
    element,
    update(view) {
      const host = Object.values(view.seats).find((chair) => chair.host)?.name;
      const belongs = Boolean(view.host || view.seat);
      heading.textContent = view.host ? "Your table" : host ? `${host}’s table` : "The table";
      refill(status, whatNext(view), () => whatNext(view));
      // The host's first job is to invite; a guest's is to sit down.
      if (!view.host && invite.nextElementSibling === seating) seating.after(invite);
      invite.hidden = !belongs;
      talk.hidden = !belongs || (people(view).length < 2 && !view.chat.length);
      refill(invite, belongs, () => belongs && [h("h2", null, "Invite the others"), invitation(table.id)]);
      refill(start, view.seats, () => view.host && people(view).length > 0 && startWithBots(table, view));
      for (const part of Object.values(parts)) part.update(view);
    },
  };
}

/** @param {View} view */
function whatNext(view) {
  if (!view.seat) return "Choose a seat. Partners sit across from each other.";
  const missing = ["nobody", "one more player", "two more players", "three more players"][openSeats(view).length];
  return `Waiting for ${missing}. The dominoes are shaken as soon as all four seats are taken.`;
}

/**
 * @param {import("./people.js").Table} table
 * @param {View} view
 */
function startWithBots(table, view) {
  const onclick = async () => {
    for (const seat of openSeats(view)) await seatBot(table, view, seat);
  };
  return h("button", { onclick }, "Fill up with bots and start");
}
