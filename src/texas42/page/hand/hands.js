/** Entering who held what. */

import { announce, toast } from "../ui/announce.js";
import { h } from "../ui/dom.js";
import { dominoes, spoken } from "../ui/domino.js";
import { badgesFor } from "./badges.js";
import { SEATS } from "./desk.js";
import { dominoSet, pick } from "./set.js";

/** @import {Seat} from "../api/schema.d.ts" */

const HAND = 7;

/** @param {import("./desk.js").Desk} desk */
export function handsPanel(desk) {
  let seat = SEATS[0];
  const entered = (/** @type {string} */ of) => desk.draft.hands[of] ?? [];
  /** A hand as entered or, where the rest of the deal or the plays give it away, in full. */
  const known = (/** @type {string} */ of) =>
    desk.unchecked ? entered(of) : (desk.checked?.hands[of] ?? []);

  /** @param {string} name */
  function tap(name) {
    const adding = !entered(seat).includes(name);
    if (adding && entered(seat).length === HAND) {
      toast(`${desk.who(seat)} has seven already. Tap one of them to take it out.`);
      return;
    }
    const hands = Object.fromEntries(
      SEATS.map((of) => [of, entered(of).filter((held) => held !== name)]),
    );
    if (adding) hands[seat].push(name);
    announce(`${spoken(name)} ${adding ? "to" : "taken from"} ${desk.who(seat)}.`);
    const open = SEATS.filter((of) => hands[of].length < HAND);
    if (hands[seat].length === HAND && open.length > 1) {
      seat = open.find((of) => SEATS.indexOf(of) > SEATS.indexOf(seat)) ?? open[0];
      announce(`That is seven. Now ${desk.who(seat)}.`);
    }
    desk.edit({ hands });
  }

  /** @param {string} name */
  function standing(name) {
    const holder = SEATS.find((of) => known(of).includes(name));
    if (!holder) return {};
    const look = /** @type {"chosen" | "faint"} */ (holder === seat ? "chosen" : "faint");
    return {
      look,
      badge: badgesFor(SEATS.map((of) => desk.who(of)))[SEATS.indexOf(holder)],
      note: `${desk.who(holder)}’s`,
    };
  }

  /** @param {Seat} chosen */
  function choose(chosen) {
    seat = chosen;
    desk.onChange();
  }

  return () => {
    /** @type {[Seat, import("../ui/dom.js").Child][]} */
    const seats = SEATS.map((of) => [
      of,
      [desk.who(of), " ", h("small", null, `${known(of).length} of 7`)],
    ]);
    const workedOut = known(seat).length > entered(seat).length;
    const held = known(seat).length
      ? [
          dominoes(known(seat)),
          workedOut && h("small", { class: "muted" }, "Worked out from the rest."),
        ]
      : h(
          "p",
          { class: "muted" },
          `Tap the dominoes ${desk.who(seat)} drew. Leave out any you don’t remember.`,
        );
    return [
      h(
        "div",
        { class: "stack tight seats" },
        pick("Whose hand?", seats, seat, choose),
        h("div", { class: "held" }, held),
      ),
      dominoSet(`Dominoes for ${desk.who(seat)}`, standing, tap),
      h("a", { class: "button primary onward", href: "hand/bid" }, "Next: the bid"),
    ];
  };
}
