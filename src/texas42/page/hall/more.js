/** All that the director needs only now and then: paper, other people's phones, and ending. */

import { api } from "../api/api.js";
import { transport } from "../api/transport.js";
import { some } from "../board/words.js";
import { ask } from "../ui/dialog.js";
import { h, styles } from "../ui/dom.js";
import { linkCard } from "../ui/link.js";
import { downloadCsv } from "../ui/share.js";
import { linkOption } from "./frame.js";
import { option, options, Sheet } from "./sheet.js";
import { termsList } from "./standings.js";

/** @import {Desk} from "./desk.js" */
/** @import {Child} from "../ui/dom.js" */

/** @type {(heading: string, ...all: Child[]) => HTMLElement} */
const section = (heading, ...all) =>
  h(
    "section",
    { class: "stack tight", "data-key": heading },
    h("h2", null, heading),
    options(...all),
  );

/** @param {Desk} desk */
export function more(desk) {
  const { view } = desk;
  const { id, can, round } = view;
  /** @type {(kind: string, label: string, about?: string) => HTMLElement} */
  const paper = (kind, label, about) => linkOption(`hall/${id}/print/${kind}`, label, about);
  /** @type {(of: "standings" | "matches") => () => void} */
  const csv = (of) => () =>
    api.get(`api/tournaments/${id}/results.csv?of=${of}`).then(
      (text) => downloadCsv(`42-tournament-${of}.csv`, text),
      (error) => desk.say(error),
    );
  /** @type {(label: string, about: string, type: "undraw" | "finish" | "discard") => HTMLElement} */
  const weighty = (label, about, type) => {
    const act = async () =>
      (await ask(`${label}?`, about, { yes: label })) && desk.change({ type });
    return option(label, act, about, "danger");
  };
  const season = encodeURIComponent(view.settings.season ?? "");
  return [
    section(
      "Print",
      paper("score-cards", "Score cards", "One for each match in play, or blank ones."),
      paper("schedule", "The schedule", "Who sits where, round by round."),
      view.groups.some(({ bracket }) => bracket.length) && paper("bracket", "The bracket"),
      round > 0 && paper("results", "The results", "The standings, and every match."),
    ),
    transport.shared && section("Other people’s phones", phones(desk)),
    round > 0 &&
      section(
        "For a spreadsheet",
        option("Standings as CSV", csv("standings")),
        option("Matches as CSV", csv("matches")),
      ),
    section(
      "This event",
      linkOption(`hall/${id}/settings`, "Change how it is run", "Rounds, tables, time and rules."),
      linkOption(
        `hall/${id}/board`,
        "TV board in a new window",
        "To put on a second screen.",
        "_blank",
      ),
      view.format === "mixer" && linkOption(`hall/ladder?season=${season}`, "The season’s ladder"),
      can.reopen && option("Open it again", () => desk.change({ type: "reopen" })),
    ),
    section(
      "With care",
      can.undraw &&
        weighty(`Take back round ${round}`, "Its matches come off, to be drawn again.", "undraw"),
      can.finish && weighty("Finish now", "The standings as they are become final.", "finish"),
      view.yours && weighty("Throw it away", "It leaves your list and the ladder.", "discard"),
    ),
    view.set_aside.length > 0 &&
      h("section", null, h("h2", null, "Played, and then set aside"), termsList(view.set_aside)),
  ];
}

/** @param {Desk} desk */
export async function anotherRound(desk) {
  const { settings, can } = desk.view;
  const longer = { ...settings, rounds: can.another_round };
  if (await desk.change({ type: "settings", settings: longer }))
    await desk.change({ type: "draw" });
}

/** @param {Desk} desk */
function phones(desk) {
  const { id, yours, helpers } = desk.view;
  /** @type {(title: string, make: () => Promise<Parameters<typeof linkCard>[0]>, how: string, end?: (sheet: Sheet) => Child) => () => void} */
  const link = (title, make, how, end) => () => {
    const sheet = new Sheet(title);
    sheet.attempt(async () => {
      const [made] = await Promise.all([make(), styles("ui/link")]);
      sheet.show(linkCard(made, how), end?.(sheet));
    });
  };
  const follow = link(
    "Follow along",
    () => api.get(`api/tournaments/${id}/link`),
    "Anybody can scan this, pick a name and see where to sit. On a television, open it and choose TV board.",
  );
  /** @param {Sheet} sheet */
  const dismissing = (sheet) => {
    const dismiss = async () => {
      desk.accept(await api.delete(`api/tournaments/${id}/helpers`));
      sheet.close();
    };
    const about = "Anybody who has used this link is shut out, and it stops working.";
    return option("Dismiss the helpers", () => sheet.attempt(dismiss), about, "danger");
  };
  const invite = link(
    "Hand over to a helper",
    () => api.post(`api/tournaments/${id}/invitation`),
    "Whoever scans this can run the event too, so show it only to your helper. You keep your own place.",
    dismissing,
  );
  const helping = helpers
    ? `You have ${some(helpers, "helper")}.`
    : "Somebody else runs it from another device.";
  return [
    linkOption(
      `hall/${id}/print/table-cards`,
      "Table cards",
      "Each table scans its own, and sends its score.",
    ),
    option("A link to follow along", follow, "Players see where they sit next."),
    yours && option("Hand over to a helper", invite, helping),
  ];
}
