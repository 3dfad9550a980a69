/** What the director can do about one player or team. */

import { h } from "../ui/dom.js";
import { field } from "../ui/forms.js";
import { option, options, question, Sheet, wholeNumber } from "./sheet.js";
import { listed } from "./desk.js";
import { byName, entrantWord, MOST_ENTRANTS } from "./words.js";

/** @import {HallEntrant} from "../api/schema.d.ts" */
/** @import {Desk} from "./desk.js" */

/** @type {(value?: string, more?: import("../ui/dom.js").Attributes) => HTMLInputElement} */
export const nameBox = (value, more) =>
  h("input", { value, autocomplete: "off", autocapitalize: "words", maxlength: 200, ...more });

/** @type {(desk: Desk, name: string) => void} */
export function askAbout(desk, name) {
  const sheet = new Sheet(name);
  const who = listed(desk, name);
  if (!who) return sheet.say(`${name} is no longer on the list.`);
  const drawn = desk.view.round > 0;
  const back = () => desk.change({ type: "return", entrant: name }, sheet);
  const off = () => desk.change({ type: "withdraw", entrant: name }, sheet);
  const staying = [
    option(
      who.keeps ? `Keeps table ${who.keeps}` : "Keep at one table",
      () => askKeeps(desk, who, sheet),
      who.keeps ? "Change that." : "For somebody who cannot move about.",
    ),
    desk.view.can.swap.includes(name) && option("Swap places", () => askSwap(desk, name, sheet)),
    ...(drawn ? leaving(desk, who, sheet) : [option("Take off the list", off, "", "danger")]),
  ];
  sheet.show(
    drawn && question(who.says),
    options(
      option("Mend the name", () => askDetails(desk, who, sheet)),
      who.withdrawn ? option(drawn ? "Is back" : "Put back on the list", back) : staying,
    ),
  );
}

/** @type {(desk: Desk, name: string, sheet: Sheet) => void} */
export function askLeaving(desk, name, sheet) {
  const who = listed(desk, name);
  if (!who) return sheet.say(`${name} is no longer on the list.`);
  sheet.show(question(`What about ${name}?`), options(leaving(desk, who, sheet)));
}

/** @type {(desk: Desk, who: HallEntrant, sheet: Sheet) => (HTMLElement | false)[]} */
function leaving(desk, who, sheet) {
  const { format, matches, sitting_out: out } = desk.view;
  const alone = format === "mixer";
  const match = matches.find(({ id }) => id === who.match);
  const withdraw = (/** @type {boolean} */ after_match) => () =>
    desk.change({ type: "withdraw", entrant: who.name, after_match }, sheet);
  const substitute = option("A substitute plays", () => askSubstitute(desk, who, sheet));
  const kept = "Games already played still count.";
  if (!match)
    return [
      substitute,
      option(alone ? "Has gone home" : "Withdraws", withdraw(false), kept, "danger"),
    ];
  const side = match.sides[0].includes(who.name) ? 0 : 1;
  const forfeit = () => desk.change({ type: "forfeit", match: match.id, side }, sheet);
  const chair = out.length ? `${out[0]} takes the chair.` : "The other three sit this round out.";
  const now = alone && !match.games.length ? chair : "This match is a forfeit.";
  return [
    substitute,
    !alone && option("Forfeits this match", forfeit, "The team is not withdrawn."),
    option("Leaves after this match", withdraw(true), kept),
    option(alone ? "Is not here, or leaves now" : "Withdraws now", withdraw(false), now, "danger"),
  ];
}

/** @type {(desk: Desk, name: string, sheet: Sheet) => void} */
export function askSwap(desk, name, sheet) {
  const { entrants, can } = desk.view;
  const others = byName(entrants)
    .filter((each) => each.name !== name && can.swap.includes(each.name))
    .map((other) => {
      const swap = () => desk.change({ type: "swap", entrants: [name, other.name] }, sheet);
      return option(other.name, swap, other.says);
    });
  sheet.show(question(`Who changes places with ${name}?`), options(others));
}

/** @type {(desk: Desk, who: HallEntrant, sheet: Sheet) => void} */
function askDetails(desk, who, sheet) {
  const { view } = desk;
  const name = nameBox(who.name, { autofocus: true });
  const players = [0, 1].map((nth) => nameBox(who.players[nth]));
  const division = nameBox(who.division);
  const team = view.format !== "mixer";
  // What was not touched is not sent, so that players who are read from the name follow it.
  const touched = (/** @type {HTMLInputElement} */ box) => box.value !== box.defaultValue;
  const send = () =>
    desk.change(
      {
        type: "entrant",
        entrant: who.name,
        name: name.value,
        ...(players.some(touched) && { players: players.map((box) => box.value) }),
        ...(touched(division) && { division: division.value }),
      },
      sheet,
    );
  const group = view.format === "pools" ? "Pool" : "Division";
  sheet.show(
    sheet.form(
      "Save",
      send,
      field(`The ${entrantWord(view)}’s name`, name),
      team && players.map((box, nth) => field(nth ? "Second player" : "First player", box)),
      team &&
        view.status === "entering" &&
        field(group, division, "Leave it empty to draw for it."),
    ),
  );
}

/** @type {(desk: Desk, who: HallEntrant, sheet: Sheet) => void} */
function askKeeps(desk, who, sheet) {
  const { entrants, settings } = desk.view;
  let free = 1;
  while (entrants.some((each) => each.keeps === free && !each.withdrawn)) free += 1;
  const value = who.keeps ?? who.table ?? free;
  const box = h("input", { inputmode: "numeric", autofocus: true, value });
  const keep = (/** @type {number | null} */ keeps) =>
    desk.change({ type: "entrant", entrant: who.name, keeps }, sheet);
  const send = () => {
    keep(wholeNumber(box.value, "Table", 1, settings.tables ?? MOST_ENTRANTS));
  };
  sheet.show(
    sheet.form("Keep that table", send, field(`Which table is kept for ${who.name}?`, box)),
    who.keeps ? option("No table is kept", () => keep(null)) : null,
  );
}

/** @type {(desk: Desk, who: HallEntrant, sheet: Sheet) => void} */
function askSubstitute(desk, who, sheet) {
  const { view } = desk;
  const alone = view.format === "mixer";
  /** @param {string | null} player */
  const askName = (player) => {
    const box = nameBox("", { autofocus: true });
    const send = (/** @type {string} */ name) =>
      desk.change({ type: "substitute", entrant: who.name, name, player }, sheet);
    const help = alone
      ? `${who.name} leaves, and keeps the score so far.`
      : "The team keeps its place and its score.";
    const sitting = alone ? view.sitting_out.filter((name) => name !== who.name) : [];
    sheet.show(
      sheet.form(
        "Save",
        () => send(box.value),
        field(`Who plays for ${player ?? who.name}?`, box, help),
      ),
      options(sitting.map((name) => option(name, () => send(name), "Is sitting this round out."))),
    );
  };
  if (!who.players.length) return askName(null);
  sheet.show(
    question("Who is being replaced?"),
    options(
      who.players.map((player) => option(player, () => askName(player))),
      option("The whole team", () => askName(null)),
    ),
  );
}
