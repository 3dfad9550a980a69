/** The list of events, starting one, and changing how one is run. */

import { api } from "../api/api.js";
import { some } from "../board/words.js";
import { fill, h } from "../ui/dom.js";
import { patch } from "../ui/patch.js";
import { go, setTitle } from "../ui/router.js";
import { Desk } from "./desk.js";
import { backTo, footBar, linkOption } from "./frame.js";
import { settingsForm } from "./settings.js";
import { messageOf, options } from "./sheet.js";
import { day, entrantWord } from "./words.js";

/** @import {HallPreset, HallSettings, ListedTournament} from "../api/schema.d.ts" */

const TITLE = "Club nights and tournaments";
const AGAIN = "again";

/** @param {HTMLElement} root */
export async function showList(root) {
  const { tournaments } = await api.get("api/tournaments");
  if (!tournaments.length) return showPresets(root);
  setTitle(TITLE);
  /** @type {(heading: string, events: ListedTournament[]) => HTMLElement | false} */
  const section = (heading, events) =>
    events.length > 0 &&
    h("section", { class: "stack tight" }, h("h2", null, heading), options(events.map(listed)));
  const [going, over] = [false, true].map((ended) =>
    tournaments.filter(({ status }) => (status === "over") === ended),
  );
  fill(
    root,
    h("h1", null, TITLE),

    h(
      "div",
      { class: "row" },
      h(
        "a",
        { class: ["button big", !going.length && "primary"], href: "hall/new" },
        "Start a new one",
      ),
      tournaments.some(({ format }) => format === "mixer") &&
        h("a", { class: "button big", href: "hall/ladder" }, "The season’s ladder"),
    ),
    section("Under way", going),
    section("Finished", over),
  );
}

/** @param {ListedTournament} event */
function listed(event) {
  const { id, title, started, entrants, status, round, yours } = event;
  const about = [
    day(started),
    some(entrants, entrantWord(event)),
    { entering: "taking entries", playing: `round ${round}`, over: "" }[status],
    !yours && "you are helping",
  ];
  return linkOption(`hall/${id}`, title, about.filter(Boolean).join(" · "));
}

async function known() {
  const [choices, { tournaments }] = await Promise.all([
    api.get("api/tournaments/choices"),
    api.get("api/tournaments"),
  ]);
  const past = tournaments.filter(({ yours }) => yours).sort((a, b) => b.started - a.started);
  return { ...choices, past };
}

/** @param {HTMLElement} root */
export async function showPresets(root) {
  setTitle(TITLE);
  const { presets, past } = await known();
  const [last] = past;
  /** @param {HallPreset} preset */
  const link = ({ id, name, says }) => linkOption(`hall/new/${id}`, name, says);
  const plain = presets.filter(
    (preset) => preset === presets.find((it) => it.settings.format === preset.settings.format),
  );
  /** @type {(heading: string, alone: boolean) => HTMLElement} */
  const section = (heading, alone) =>
    h(
      "section",
      { class: "stack tight" },
      h("h2", null, heading),
      options(plain.filter((it) => (it.settings.format === "mixer") === alone).map(link)),
    );
  fill(
    root,
    last && backTo("hall", "All events"),
    h("h1", null, "What are you running?"),
    last &&
      linkOption(
        `hall/new/${AGAIN}`,
        "The same as last time",
        `${last.title}, ${day(last.started)}`,
      ),
    section("People come alone", true),
    section("People come as teams", false),
    h(
      "details",
      null,
      h("summary", null, "Other ways that halls run it"),
      options(presets.filter((it) => !plain.includes(it)).map(link)),
    ),
  );
}

/** @type {(root: HTMLElement, id: string) => Promise<void>} */
export async function showStart(root, id) {
  const { presets, settings, past } = await known();
  const again = past[0] && {
    name: past[0].title,
    says: "As last time.",
    settings: past[0].settings,
  };
  const preset = id === AGAIN ? again : presets.find((it) => it.id === id);
  if (!preset) return showPresets(root);
  const { format } = preset.settings;
  const like = past.find((it) => it.format === format);
  const first = { ...preset.settings, title: preset.name, season: like?.season ?? "" };
  const entrants = like?.entrants || (format === "mixer" ? 12 : 8);
  const form = await settingsForm(settings, first, { entrants, askHowMany: true });
  setTitle(preset.name);
  fill(
    root,
    backTo("hall/new", "Other kinds"),
    h("h1", null, preset.name),
    h("p", null, `${preset.says} All that follows can be left as it is, or changed later.`),
    form.element,
    saving(form.read, "Next: who is playing", async (chosen) => {
      const made = await api.post("api/tournaments", chosen);
      await go(`hall/${made.id}`, { replace: true });
    }),
  );
}

/** @type {(root: HTMLElement, id: string) => Promise<void>} */
export async function showSettings(root, id) {
  const [desk, choices] = await Promise.all([Desk.open(id), api.get("api/tournaments/choices")]);
  desk.stop();
  const { view } = desk;
  const entrants = view.entrants.filter(({ withdrawn }) => !withdrawn).length;
  const event = { entrants, askHowMany: false, locked: view.can.locked };
  const form = await settingsForm(choices.settings, view.settings, event);
  setTitle(view.title);
  fill(
    root,
    backTo(`hall/${id}`, "Back, with no change"),
    h("h1", null, "Change how it is run"),
    form.element,
    saving(form.read, "Save the changes", async (settings) => {
      if (!(await desk.change({ type: "settings", settings }))) throw new Error(desk.fault);
      await go(`hall/${id}`, { replace: true });
    }),
  );
}

/**
 * @param {() => HallSettings} read
 * @param {string} label
 * @param {(settings: HallSettings) => Promise<void>} save
 */
function saving(read, label, save) {
  const bar = footBar("");
  /** @type {(fault: string, disabled: boolean) => void} */
  const draw = (fault, disabled) => {
    const button = h("button", { class: "primary big", disabled, onclick }, label);
    patch(bar, [...footBar(fault, button).children]);
  };
  async function onclick() {
    draw("", true);
    try {
      await save(read());
    } catch (error) {
      draw(messageOf(error), false);
    }
  }
  draw("", false);
  return bar;
}
