/** A season's club nights, added up. */

import { api } from "../api/api.js";
import { some } from "../board/words.js";
import { query } from "../ui/address.js";
import { toast } from "../ui/announce.js";
import { fill, h } from "../ui/dom.js";
import { controlOf, field } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { go, setTitle } from "../ui/router.js";
import { downloadCsv } from "../ui/share.js";
import { backTo } from "./frame.js";
import { standingsTable } from "./standings.js";

/** @param {HTMLElement} root */
export async function showLadder(root) {
  const asked = query().get("season");
  const which = asked === null ? "" : `season=${encodeURIComponent(asked)}`;
  const ladder = await api.get(`api/ladder?${which}`);
  const { season, seasons, rows } = ladder;
  const title = season ? `The ladder: ${season}` : "The season’s ladder";
  const onchange = (/** @type {Event} */ event) =>
    go(`hall/ladder?season=${encodeURIComponent(controlOf(event).value)}`, { replace: true });
  const each = seasons.map((value) => h("option", { value }, value || "Nights with no season"));
  const save = async () => downloadCsv("42-ladder.csv", await api.get(`api/ladder.csv?${which}`));
  setTitle(title);
  fill(
    root,
    backTo("hall", "All events"),
    h("h1", null, title),
    seasons.length > 1 &&
      h(
        "div",
        { class: "no-print" },
        field("Season", h("select", { value: season, onchange }, each)),
      ),
    rows.length === 0
      ? h("p", null, "No game has been played at a club night of this season yet.")
      : [
          h("p", null, `After ${some(ladder.nights, "night")}. ${ladder.says}`),
          ladder.look_alikes.map(({ says }) => h("p", { class: "notice no-print" }, says)),
          standingsTable(rows, {
            who: "player",
            unit: "marks",
            average: ladder.rank_by === "average",
            note: (row) => some(row.nights, "night"),
          }),
          h(
            "div",
            { class: "row no-print" },
            h("button", { onclick: () => print() }, "Print"),
            h("button", { onclick: () => save().catch(toast) }, icon("download"), "Ladder as CSV"),
          ),
        ],
  );
}
