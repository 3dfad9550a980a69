/** Who is playing: adding names, the regulars, and the list so far. */

import { api } from "../api/api.js";
import { some } from "../board/words.js";
import { key } from "../pad/entry.js";
import { announce } from "../ui/announce.js";
import { h } from "../ui/dom.js";
import { controlOf, field } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { listed } from "./desk.js";
import { askAbout, nameBox } from "./entrant-menu.js";
import { enter, enterList, enterTyped } from "./reading.js";
import { option } from "./sheet.js";
import { answersTo, byName, entrantWord } from "./words.js";

/** @import {HallEntrant, Regulars} from "../api/schema.d.ts" */
/** @import {Desk} from "./desk.js" */

/** How many regulars are offered before the first draw, and after it. */
const [AT_FIRST, LATER] = [40, 6];

/**
 * @param {Desk} desk
 * @returns {() => import("../ui/dom.js").Child} Draws it.
 */
export function roster(desk) {
  /** @type {Regulars} */
  let regulars = { players: [], teams: [] };
  /** @type {Set<string> | undefined} Who was not in yet. They stay put as they are tapped. */
  let offered;
  let typed = "";
  const team = desk.view.format !== "mixer";
  api.get("api/entrants").then((known) => {
    regulars = known;
    desk.onChange();
  }, desk.say.bind(desk));

  /** @param {string} text */
  function type(text) {
    typed = text;
    desk.onChange();
  }

  /** @param {ClipboardEvent} event */
  function onpaste(event) {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!text.trim().includes("\n")) return;
    event.preventDefault();
    enterList(desk, text);
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    controlOf(event).querySelector("input")?.focus();
    const name = typed.trim();
    if (!name) return desk.say("Type a name first.");
    type("");
    const made = await enterTyped(desk, name).catch((error) => desk.say(error));
    if (!made) type(typed || name);
    else if (listed(desk, name)) announce(`${name} is in.`);
  }

  function adding() {
    const oninput = (/** @type {Event} */ event) => type(controlOf(event).value);
    const box = nameBox(typed, { oninput, onpaste });
    const label = team ? "Add a team, such as Ann & Bo" : "Add a player";
    return h("form", { onsubmit }, field(label, box), h("button", null, "Add"));
  }

  const isIn = (/** @type {string} */ name) => listed(desk, name)?.withdrawn === false;

  function regularsPart() {
    const all = team ? regulars.teams : regulars.players;
    if (!all.length) return null;
    const out = (offered ??= new Set(all.map(({ name }) => name).filter((name) => !isIn(name))));
    const fitting = all.filter(({ name }) => out.has(name) && answersTo(name, typed));
    const most = desk.view.round ? LATER : AT_FIRST;
    const rest = fitting.length > most && " For the others, start typing the name.";
    const chips = byName(fitting.slice(0, most)).map(({ name }) => {
      const here = isIn(name);
      const tap = async () => {
        if (here) return askAbout(desk, name);
        type("");
        await enter(desk, [{ name }]);
      };
      return key(
        { "data-key": name, "aria-pressed": here },
        tap,
        icon(here ? "check" : "add"),
        name,
      );
    });
    const lastTime = all.filter(({ name, last_time }) => last_time && !listed(desk, name));
    const addAll = () =>
      enter(
        desk,
        lastTime.map(({ name }) => ({ name })),
      );
    return (
      chips.length > 0 &&
      h(
        "section",
        { class: "hall-regulars stack tight" },
        h("h2", null, "Regulars"),
        h("p", { class: "muted" }, "Tap each one who is here.", rest),
        h("div", { class: "hall-chips" }, chips),
        desk.view.status === "entering" &&
          lastTime.length > 1 &&
          key({}, addAll, `Add all ${lastTime.length} from last time`),
      )
    );
  }

  /** @param {HallEntrant} entrant */
  function row({ number, name, division, keeps, says, withdrawn }) {
    const drawn = desk.view.status !== "entering";
    const about = [division, keeps && `Keeps table ${keeps}`, drawn && !withdrawn && says];
    const button = option(name, () => askAbout(desk, name), about.filter(Boolean).join(" · "));
    return h("li", { "data-key": number }, button);
  }

  return () => {
    const { view } = desk;
    const listedOrder = view.status === "entering";
    const all = listedOrder ? view.entrants : byName(view.entrants);
    const [present, gone] = [false, true].map((out) => all.filter((it) => it.withdrawn === out));
    /** @type {(heading: string, entrants: HallEntrant[], note?: string) => HTMLElement | false} */
    const list = (heading, entrants, note) =>
      entrants.length > 0 &&
      h(
        "section",
        { class: "stack tight", "data-key": note ? "present" : "gone" },
        h("h2", null, heading),
        note && h("p", { class: "muted" }, note),
        h("ul", { class: "hall-roster" }, entrants.map(row)),
      );
    const tip = listedOrder
      ? "Tap a name to mend it, to take it off, or to keep a table for it."
      : "Tap a name if somebody is leaving, needs a substitute, or must keep a table.";
    return [
      view.can.why_no_entry
        ? h("p", { class: "muted" }, view.can.why_no_entry)
        : [
            h(
              "div",
              { class: "hall-entering" },
              adding(),
              key({}, () => enterList(desk), "Paste a list, or open a file"),
            ),
            regularsPart(),
          ],
      list(some(present.length, entrantWord(view)), present, tip),
      list(listedOrder ? "Taken off" : "No longer playing", gone),
    ].flat();
  };
}

/** @param {Desk} desk */
export function lookAlikes(desk) {
  return desk.view.look_alikes.slice(0, 1).map(({ names, says }) => {
    const apart = () => desk.change({ type: "distinct", names });
    const mend = (/** @type {string} */ entrant) =>
      desk.view.status === "entering"
        ? key({}, () => desk.change({ type: "withdraw", entrant }), `Take off ${entrant}`)
        : key({}, () => askAbout(desk, entrant), `See to ${entrant}`);
    return h(
      "section",
      { class: "hall-asking", "aria-label": "Names that look alike" },
      h("p", null, says),
      h("div", { class: "row" }, key({}, apart, "No, they are two"), names.map(mend)),
    );
  });
}
