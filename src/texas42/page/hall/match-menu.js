/** What the director can do about one match. */

import { api } from "../api/api.js";
import { h } from "../ui/dom.js";
import { field } from "../ui/forms.js";
import { go } from "../ui/router.js";
import { askLeaving, askSwap } from "./entrant-menu.js";
import { corrections, sideWon } from "./scoring.js";
import { option, options, question, Sheet, wholeNumber } from "./sheet.js";
import { MOST_ENTRANTS, placeOf, sideName } from "./words.js";

/** @import {HallMatch} from "../api/schema.d.ts" */
/** @import {Desk} from "./desk.js" */

/** @type {(desk: Desk, match: HallMatch) => import("./scoring.js").Scoring} */
function scoring(desk, match) {
  const sheet = new Sheet(placeOf(match));
  return {
    sheet,
    match,
    goal: desk.view.goal,
    timed: Boolean(desk.view.settings.minutes),
    save: (games, called) => desk.change({ type: "result", match: match.id, games, called }, sheet),
  };
}

/** @type {(desk: Desk, match: HallMatch, winner: number) => void} */
export const enterResult = (desk, match, winner) => sideWon(scoring(desk, match), winner);

/** @type {(desk: Desk, match: HallMatch) => void} */
export function matchMenu(desk, match) {
  const its = scoring(desk, match);
  const { sheet } = its;
  const [open, begun] = [!match.marks, Boolean(match.marks || match.games.length)];
  const names = match.sides.flat();

  const keepScore = () =>
    sheet.attempt(async () => {
      const pad = await api.post(`api/tournaments/${desk.view.id}/matches/${match.id}/pad`);
      await go(`pad/${pad.id}`);
    });

  /** @type {(asked: string, then: typeof askLeaving) => () => void} */
  const who = (asked, then) => () =>
    sheet.show(
      question(asked),
      options(names.map((name) => option(name, () => then(desk, name, sheet)))),
    );

  const forfeit = () => {
    /** @param {0 | 1 | "both"} side */
    const by = (side) => () => desk.change({ type: "forfeit", match: match.id, side }, sheet);
    const [first, second] = match.sides.map(sideName);
    sheet.show(
      question("Who forfeits?"),
      options(
        option(first, by(0), `${second} win.`),
        option(second, by(1), `${first} win.`),
        option("Both sides", by("both"), "Nobody wins."),
      ),
    );
  };

  const move = () => {
    const box = h("input", { inputmode: "numeric", autofocus: true });
    const send = () => {
      const table = wholeNumber(box.value, "Table", 1, desk.view.settings.tables ?? MOST_ENTRANTS);
      if (table) desk.change({ type: "move", match: match.id, table }, sheet);
      else sheet.say("Give the table’s number.");
    };
    const help = "If a match is there already, the two change tables.";
    sheet.show(sheet.form("Move the match", send, field("To which table?", box, help)));
  };

  const clear = () => desk.change({ type: "clear", match: match.id }, sheet);
  const canSwap = names.some((name) => desk.view.can.swap.includes(name));
  sheet.show(
    question(match.says),
    options(
      corrections(its),
      open &&
        !match.playoff &&
        option("Keep score on a pad", keepScore, "Hand by hand. The result comes here by itself."),
      open && option("Somebody is missing, or is leaving", who("Who is it?", askLeaving)),
      option("A side forfeits", forfeit),
      open && canSwap && option("Swap places", who("Who is to move?", askSwap)),
      open && option("Move to another table", move),
      begun && option("Clear the result", clear, "The match is still to be played.", "danger"),
    ),
  );
}

/**
 * Two reports differ, and the director says which is right.
 * @type {(desk: Desk, dispute: import("../api/schema.d.ts").HallDispute) => void}
 */
export function settle(desk, { match, says, versions }) {
  const sheet = new Sheet("Which is right?");
  const each = versions.map((told, version) =>
    option(
      told,
      () => desk.change({ type: "settle", match, version }, sheet),
      version ? "Reported later." : "This is what stands now.",
    ),
  );
  const neither = () => {
    const disputed = desk.view.matches.find(({ id }) => id === match);
    sheet.close();
    if (disputed) matchMenu(desk, disputed);
  };
  sheet.show(question(says), options(each, option("Neither", neither, "Put it right yourself.")));
}
