/** The pad's less common jobs, each in a dialog. */

import { toast } from "../ui/announce.js";
import { api, newId } from "../api/api.js";
import { transport } from "../api/transport.js";
import { ask, openDialog } from "../ui/dialog.js";
import { fill, h, styles } from "../ui/dom.js";
import { checkbox } from "../ui/forms.js";
import { linkCard } from "../ui/link.js";
import { rulesInForce } from "../rules/in-force.js";
import { download } from "../ui/share.js";
import { handEntry, key, peopleKeys } from "./entry.js";
import { stillWaiting } from "./lines.js";
import { outbox } from "./outbox.js";
import { nameFields } from "./setup.js";
import { SEATS_BY_SIDE } from "./sides.js";

/** @import {MendNames, PadView, ToldHand} from "../api/schema.d.ts" */

/** @type {(pad: PadView, line: string, said: string, was: ToldHand) => void} */
export function correctLine(pad, line, said, was) {
  const entry = handEntry(
    pad,
    (hand, now) => {
      outbox.add(pad.id, { type: "correct", line, hand }, `Correction: ${now}`);
      dialog.close();
    },
    was,
  );
  const strike = () => {
    outbox.add(pad.id, { type: "strike", line }, `Take off: ${said}`);
    dialog.close();
  };
  const dialog = openDialog(
    "Correct this line",
    h("p", { class: "notice" }, said),
    entry,
    h("button", { class: "danger", onclick: strike }, "Take this line off"),
  );
}

/** @param {PadView} pad */
export function changeShaker(pad) {
  const keys = SEATS_BY_SIDE.map((seat) => {
    const onclick = () => {
      if (seat !== pad.shaker)
        outbox.add(pad.id, { type: "shaker", seat }, `${pad.names[seat]} shakes`);
      dialog.close();
    };
    return h("button", { class: seat === pad.shaker && "was", onclick }, pad.names[seat]);
  });
  const dialog = openDialog(
    "Whose shake is it?",
    h("div", { class: "pad-entry" }, peopleKeys(pad, keys)),
  );
}

/** @param {PadView} pad */
export function mayCallTime(pad) {
  const waiting = stillWaiting(pad).some(({ change }) => change.type === "time");
  // A pad that this browser kept under version 1.0 has no `calls`.
  return Boolean(pad.calls?.length) && !waiting && !pad.discarded;
}

/** @param {PadView} pad */
export function callTime(pad) {
  const keys = pad.calls.map(({ finish, label }, nth) => {
    const call = () => {
      outbox.add(pad.id, { type: "time", finish }, `Time is called. ${label}`);
      dialog.close();
    };
    return key({ class: ["big", !nth && "primary"] }, call, label);
  });
  const dialog = openDialog(
    "Time is called",
    h("p", null, "When play stops, the side that is ahead wins. Undo takes the call back."),
    h("div", { class: "stack tight" }, keys),
  );
}

/** @param {PadView} pad */
async function letOthersWatch(pad) {
  const card = h("div", { class: "stack" }, h("p", { class: "muted" }, "Making the link…"));
  const dialog = openDialog("Let others watch", card);
  const fault = h("p", { class: "error", role: "alert" });
  async function cancel() {
    try {
      await api.delete(`api/pads/${pad.id}/link`);
      dialog.close();
      toast("Nobody can watch now. Every link to this pad is cancelled.");
    } catch (error) {
      fault.textContent = /** @type {Error} */ (error).message;
    }
  }
  try {
    const [made] = await Promise.all([api.post(`api/pads/${pad.id}/link`), styles("ui/link")]);
    const how = "Whoever opens this sees the score as you keep it, and cannot change it.";
    fill(
      card,
      linkCard(made, how, h("p", { class: "help" }, "The link is good for a week.")),
      h("button", { class: "danger", onclick: cancel }, "Cancel every link to this pad"),
      fault,
    );
  } catch (error) {
    fill(card, h("p", { class: "error", role: "alert" }, /** @type {Error} */ (error).message));
  }
}

/** @param {PadView} pad */
export function showRules(pad) {
  rulesInForce(pad.rules).then((rules) => openDialog("Rules in force", rules), toast);
}

/** @param {PadView} pad */
export function openMenu(pad) {
  /** @type {(label: string, act: () => Promise<unknown> | void) => HTMLElement} */
  const item = (label, act) => {
    const onclick = () => {
      dialog.close();
      act()?.catch(toast);
    };
    return h("button", { onclick }, label);
  };
  const records = pad.games.map(
    (game, index) =>
      game.lines.length > 0 && item(`Download game ${index + 1}`, () => saveRecord(pad, index + 1)),
  );
  const dialog = openDialog(
    "Score pad",
    h(
      "div",
      { class: "stack tight" },
      mayCallTime(pad) && item("Time is called", () => callTime(pad)),
      transport.shared && !pad.discarded && item("Let others watch", () => letOthersWatch(pad)),
      h("a", { class: "button", href: "tally" }, "The tally"),
      h(
        "a",
        { class: "button", href: `hand?${new URLSearchParams({ pad: pad.id })}` },
        "Settle a hand",
      ),
      item("Start a new game", () => newGame(pad)),
      !pad.match &&
        h("a", { class: "button", href: `pad/new/${pad.id}` }, "Change partners or rules"),
      item("Mend a name", () => rename(pad)),
      records.reverse(),
      item("Throw this pad away", () => discard(pad)),
    ),
  );
}

/** @param {PadView} pad */
export async function newGame(pad) {
  const state = outbox.waiting(pad.id).length
    ? "This game is not all added up yet."
    : "Nobody has won this game yet.";
  const question = `${state} Its hands stay on the pad and in the tally.`;
  if (pad.winner || (await ask("Start a new game?", question, { yes: "Start a new game" }))) {
    outbox.add(pad.id, { type: "new-game" }, "A new game");
  }
}

/** @type {(pad: PadView, game: number) => Promise<void>} */
async function saveRecord(pad, game) {
  download(`game-${game}.42`, await api.get(`api/pads/${pad.id}/record?game=${game}`));
}

/** @param {PadView} pad */
async function rename(pad) {
  const { pads } = await api.get("api/pads");
  const elsewhere = new Set(
    pads.flatMap(({ id, names }) => (id === pad.id ? [] : Object.values(names).map(folded))),
  );
  const names = { ...pad.names };
  let everywhere = true;
  const reach = checkbox(
    "Mend it on your other pads too",
    everywhere,
    (checked) => (everywhere = checked),
    "The tally then keeps them as one person. Untick this if somebody else has the seat.",
  );
  const offerReach = () => {
    const now = Object.values(names).map((name) => name.trim());
    const gone = Object.values(pad.names).filter((name) => !now.includes(name));
    reach.hidden = !gone.some((name) => elsewhere.has(folded(name)));
  };
  const fault = h("p", { class: "error", role: "alert" });
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    /** @type {MendNames} */
    const change = { id: newId(), type: "names", names, everywhere };
    try {
      outbox.answered(await api.post(`api/pads/${pad.id}/changes`, change));
      dialog.close();
    } catch (error) {
      fault.textContent = /** @type {Error} */ (error).message;
    }
  };
  const save = h("button", { class: "primary" }, "Save the names");
  offerReach();
  const dialog = openDialog(
    "Mend a name",
    h("form", { class: "stack", onsubmit }, nameFields(names, offerReach), reach, fault, save),
  );
}

/** @param {string} name */
function folded(name) {
  return name.toLowerCase();
}

/** @param {PadView} pad */
async function discard(pad) {
  const stays = pad.match ? " A score that the director already has stays in the tournament." : "";
  const warning = `Its games will be left out of the tally.${stays}`;
  if (await ask("Throw this pad away?", warning, { yes: "Throw it away" })) {
    outbox.add(pad.id, { type: "discard" }, "Throw this pad away");
  }
}
