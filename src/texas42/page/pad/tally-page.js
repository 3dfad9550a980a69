/** The running tally over the player's score pads: the latest evening, and all time. */

import { toast } from "../ui/announce.js";
import { api } from "../api/api.js";
import { fill, h, styles } from "../ui/dom.js";
import { choices } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { outbox } from "./outbox.js";
import { setTitle } from "../ui/router.js";
import { downloadCsv } from "../ui/share.js";

/** @import {DamagedPad, TallyPeriod, TallyRow} from "../api/schema.d.ts" */

/** @param {HTMLElement} root */
export async function show(root) {
  setTitle("The tally");
  const [first, { pads }] = await Promise.all([
    api.get("api/tally"),
    api.get("api/pads"),
    styles("pad/pad"),
  ]);
  let tally = first;
  let period = /** @type {"evening" | "all_time"} */ ("evening");
  const body = h("div", { class: "stack" });
  const news = h("p", { class: "notice", role: "status" });
  const damage = h("div", { class: "stack tight pad-damage" });

  function draw() {
    const waiting = outbox.waiting().length;
    news.textContent = waiting
      ? "Some entries are waiting to be sent, and are not yet added up."
      : "";
    fill(damage, tally.damaged.map(damagedPad));
    const standings = tally[period];
    if (!standings.hands)
      return fill(body, h("p", null, "Nothing has been written on a score pad yet."));
    return fill(
      body,
      h("p", { class: "muted" }, span(standings)),
      table("By player", standings.players),
      table("By partnership", standings.partnerships),
    );
  }

  /** @param {typeof period} chosen */
  const choose = (chosen) => {
    period = chosen;
    draw();
  };
  const today =
    new Date((tally.evening.to ?? 0) * 1000).toDateString() === new Date().toDateString();
  const evening = today || !tally.evening.hands ? "This evening" : "The last evening";
  fill(
    root,
    h("h1", null, "The tally"),
    choices(
      "Add up",
      [
        ["evening", evening],
        ["all_time", "All time"],
      ],
      period,
      choose,
    ),
    news,
    damage,
    body,
    h(
      "div",
      { class: "row tally-ways" },
      h(
        "a",
        { class: "button primary", href: pads.length ? `pad/${pads[0].id}` : "pad" },
        "Back to the pad",
      ),
      spreadsheet("standings", "Tally as CSV"),
      spreadsheet("hands", "Every hand as CSV"),
    ),
  );
  draw();
  outbox.send();
  return outbox.watch(async (answer) => {
    if (answer && !outbox.waiting().length) tally = await api.get("api/tally").catch(() => tally);
    draw();
  });
}

/** @param {DamagedPad} pad */
function damagedPad({ id, sides, started, damaged }) {
  const day = new Date(started * 1000).toLocaleDateString(undefined, { dateStyle: "medium" });
  return h(
    "p",
    { class: "error" },
    damaged === 1 ? "A damaged entry is" : `${damaged} damaged entries are`,
    " left out, on ",
    h("a", { href: `pad/${id}` }, `the pad of ${day}`),
    `: ${sides.NS} against ${sides.EW}.`,
  );
}

/** @param {TallyPeriod} standings */
function span({ from, to, games, hands }) {
  if (from === null || to === null) return "";
  const days = new Intl.DateTimeFormat(undefined, { dateStyle: "long" }).formatRange(
    from * 1000,
    to * 1000,
  );
  return `${days}: ${hands} hand${hands === 1 ? "" : "s"}, ${games} game${games === 1 ? "" : "s"} finished.`;
}

/**
 * @param {string} title
 * @param {TallyRow[]} standings
 */
function table(title, standings) {
  /** @type {[heading: string, parts: string, figures: (standing: TallyRow) => number[]][]} */
  const columns = [
    ["Games", "won–lost", (s) => [s.games_won, s.games - s.games_won]],
    ["Marks", "won–lost", (s) => [s.marks_won, s.marks_lost]],
    ["Bids", "made–set", (s) => [s.bids_made, s.bids_set]],
    ["Points", "won–lost", (s) => [s.points_won, s.points_lost]],
  ];
  const inPoints = standings.some((s) => s.points_won || s.points_lost);
  const inMarks = !inPoints || standings.some((s) => s.marks_won || s.marks_lost);
  const shown = columns.filter(
    ([heading]) => ({ Points: inPoints, Marks: inMarks })[heading] ?? true,
  );
  const head = shown.map(([heading, parts]) =>
    h("th", { scope: "col" }, heading, " ", h("small", null, parts)),
  );
  const rows = standings.map((standing) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, standing.name),
      shown.map(([, , figures]) => h("td", null, figures(standing).join("–"))),
    ),
  );
  return h(
    "section",
    {
      class: ["card pad-tally", inPoints && inMarks && "crowded"],
      "aria-label": title,
      tabindex: 0,
    },
    h(
      "table",
      null,
      h("caption", null, title),
      h("thead", null, h("tr", null, h("th", { scope: "col" }, "Name"), head)),
      h("tbody", null, rows),
    ),
  );
}

/**
 * @param {string} of
 * @param {string} label
 */
function spreadsheet(of, label) {
  const save = async () => downloadCsv(`42-${of}.csv`, await api.get(`api/tally.csv?of=${of}`));
  return h("button", { onclick: () => save().catch(toast) }, icon("download"), label);
}
