/** Names that are typed, pasted or in a file: how they were read, and then entering them. */

import { api } from "../api/api.js";
import { some } from "../board/words.js";
import { key } from "../pad/entry.js";
import { h } from "../ui/dom.js";
import { controlOf, field } from "../ui/forms.js";
import { listed } from "./desk.js";
import { option, options, question, Sheet, small } from "./sheet.js";
import { entrantWord } from "./words.js";

/** @import {ListColumn, NewEntrant, ReadList} from "../api/schema.d.ts" */
/** @import {Desk} from "./desk.js" */
/** @typedef {{text?: string, data?: string, columns?: ListColumn["use"][]}} Source */

/** In base64, this is as much as one request can hold. */
const LARGEST_FILE = 180_000;
/** @type {Record<ListColumn["use"], string>} */
const USES = {
  name: "A player’s name",
  team: "The team’s name",
  first: "A first name",
  last: "A last name",
  division: "The pool or division",
  table: "A table to keep",
  skip: "Leave it out",
};

/** @type {(desk: Desk, source: Source) => Promise<ReadList>} */
const read = (desk, source) =>
  api.post("api/entrants/read", { format: desk.view.format, ...source });

/**
 * Enter them. Any who had been taken off come back.
 * @type {(desk: Desk, all: NewEntrant[], sheet?: Sheet) => Promise<boolean>}
 */
export async function enter(desk, all, sheet) {
  const gone = all.filter(({ name }) => listed(desk, name)?.withdrawn);
  const entrants = all.filter((each) => !gone.includes(each));
  let made = !entrants.length || (await desk.change({ type: "enter", entrants }, sheet));
  for (const { name } of gone) made &&= await desk.change({ type: "return", entrant: name }, sheet);
  return made;
}

/**
 * One name goes straight in, unless there is something to ask about it.
 * @type {(desk: Desk, text: string) => Promise<boolean>}
 */
export async function enterTyped(desk, text) {
  const found = await read(desk, { text });
  const plain = found.entrants.length === 1 && !found.notes.length;
  if (plain && !found.look_alikes.length) return enter(desk, found.entrants);
  const sheet = new Sheet(plain ? "Is that a regular?" : "Check the names");
  if (!plain) check(desk, sheet, { text }, found, true);
  else askAlike(desk, sheet, found, (entrants) => enter(desk, entrants, sheet));
  return true;
}

/** @type {(desk: Desk, pasted?: string) => void} */
export function enterList(desk, pasted) {
  const sheet = new Sheet("Add a list");
  const box = h("textarea", { rows: 6, value: pasted });
  const file = h("input", { type: "file", hidden: true, onchange: () => open(fromFile) });

  /** @param {() => Source | Promise<Source>} given */
  const open = (given) =>
    sheet.attempt(async () => {
      const source = await given();
      check(desk, sheet, source, await read(desk, source), false);
    });

  const fromBox = () => ({ text: box.value });
  async function fromFile() {
    const [chosen] = file.files ?? [];
    file.value = "";
    if (chosen.size > LARGEST_FILE)
      throw new Error(`${chosen.name} is too large for a list of names. Save just them, as CSV.`);
    const bytes = new Uint8Array(await chosen.arrayBuffer());
    return { data: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
  }

  const help = `One ${entrantWord(desk.view)} on each line, or cells copied from a spreadsheet.`;
  sheet.show(
    sheet.form("Read the names", () => open(fromBox), field("Paste or type the names", box, help)),
    option("Open a file", () => file.click(), "A spreadsheet saved as CSV, or plain text."),
    file,
  );
  if (pasted) open(fromBox);
}

/** @type {(desk: Desk, sheet: Sheet, source: Source, found: ReadList, typed: boolean) => void} */
function check(desk, sheet, source, found, typed) {
  const fresh = found.entrants.filter(({ name }) => listed(desk, name)?.withdrawn ?? true);
  const already = found.entrants.filter((each) => !fresh.includes(each)).map(({ name }) => name);
  const notes = [...found.notes];
  if (already.length) notes.push(`On the list already: ${already.join(", ")}.`);
  const rows = fresh.map(({ name, players = [], division, keeps }) => {
    const people = players.some((player) => !name.includes(player)) && players.join(" and ");
    const about = [people, division, keeps && `keeps table ${keeps}`].filter(Boolean).join(", ");
    return h("li", null, name, about && [" ", small(about)]);
  });

  /** @type {(column: ListColumn, nth: number) => HTMLElement} */
  const column = ({ heading, example, use }, nth) => {
    const onchange = (/** @type {Event} */ event) => {
      const chosen = /** @type {ListColumn["use"]} */ (controlOf(event).value);
      const columns = found.columns.map((each, n) => (n === nth ? chosen : each.use));
      const again = { ...source, columns };
      sheet.attempt(async () => check(desk, sheet, again, await read(desk, again), typed));
    };
    const uses = Object.entries(USES).map(([value, label]) => h("option", { value }, label));
    const label = `${heading || `Column ${nth + 1}`}${example ? `, such as ${example}` : ""}`;
    return field(label, h("select", { value: use, onchange }, uses));
  };

  const many = some(fresh.length, entrantWord(desk.view));
  const add = () =>
    askAlike(desk, sheet, { ...found, entrants: fresh }, (all) => enter(desk, all, sheet));
  const whole = () => enter(desk, [{ name: source.text ?? "" }], sheet);
  sheet.show(
    question(fresh.length ? `${many} to add` : "There is nobody new in that list"),
    notes.map((note) => h("p", { class: "notice" }, note)),
    fresh.length > 0 && h("ol", { class: "hall-read" }, rows),
    found.columns.length > 1 &&
      h(
        "details",
        { open: Boolean(source.columns) },
        h("summary", null, "Not right? Say what each column is"),
        h("div", { class: "stack" }, found.columns.map(column)),
      ),
    typed && option("No, that is all one name", whole),
    fresh.length > 0 && key({ class: "primary big hall-stuck" }, add, `Add ${many}`),
  );
}

/**
 * Ask about each name that may be a slip for a regular's. The page asks about two on one list.
 * @type {(desk: Desk, sheet: Sheet, found: ReadList, then: (all: NewEntrant[]) => void) => void}
 */
function askAlike(desk, sheet, found, then) {
  const given = found.entrants.map(({ name }) => name);
  const [first, ...look_alikes] = found.look_alikes.filter(
    ({ names: [typed, known] }) =>
      given.includes(typed) && !given.includes(known) && (listed(desk, known)?.withdrawn ?? true),
  );
  if (!first) return then(found.entrants);
  const [typed, known] = first.names;
  const as = (/** @type {string} */ name) => () => {
    const entrants = found.entrants.map((each) => (each.name === typed ? { ...each, name } : each));
    askAlike(desk, sheet, { ...found, entrants, look_alikes }, then);
  };
  sheet.show(
    question(first.says),
    options(option(`Yes, it is ${known}`, as(known)), option(`No, add ${typed}`, as(typed))),
  );
}
