/** `/watch/CODE`: somebody else's pad, as it is written on. Watching makes no player. */

import { ApiError, exchange } from "../api/api.js";
import { announce } from "../ui/announce.js";
import { fill, h, styles } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { patch } from "../ui/patch.js";
import { bare, setTitle } from "../ui/router.js";
import { stayAwake } from "./awake.js";
import { gameLines } from "./lines.js";
import { matchSaid } from "./match.js";
import { scoreboard } from "./scoreboard.js";
import { allSaid, callSaid, damageSaid, gameSaid, scoreSaid, shakeSaid, won } from "./words.js";

/** @import {PadView} from "../api/schema.d.ts" */

/** In milliseconds. */
const LOOK_AGAIN = 2000;
const PATIENCE = 8000;

/**
 * @param {HTMLElement} root
 * @param {string} rest
 */
export async function show(root, rest) {
  if (!rest) throw new Error("That link is cut short. Ask whoever keeps the score for it again.");
  const code = encodeURIComponent(rest);
  /** @param {number} unless */
  const look = (unless) =>
    exchange("get", `api/watched-pads/${code}?unless=${unless}`, undefined, null, PATIENCE);
  const [first] = await Promise.all([look(0), styles("pad/pad")]);
  if (!root.isConnected || !first) return;
  let pad = first;
  const title = h("h1");
  const board = h("section", { class: "scoreboard", "aria-label": "Score" });
  const state = h("div", { class: "stack tight" });
  const trouble = h("p", { class: "notice pad-news", role: "status" });
  const lines = h("section", { class: "pad-lines" });

  /** @param {PadView} before */
  function draw(before) {
    const empty = pad.games.every((game) => !game.lines.length);
    setTitle(scoreSaid(pad));
    title.textContent = gameSaid(pad);
    fill(board, scoreboard(pad, before));
    patch(
      state,
      h("p", { class: "shake" }, won(pad) || shakeSaid(pad)),
      h("p", { class: "notice pad-called" }, callSaid(pad)),
      h("p", { class: "error" }, damageSaid(pad)),
    );
    patch(
      lines,
      h("h2", null, "Hands"),
      pad.match && h("p", { class: "muted" }, matchSaid(pad.match)),
      h("div", null, gameLines(pad)),
      empty && h("p", { class: "muted" }, "Each hand appears here as it is written down."),
    );
  }

  async function lookAgain() {
    try {
      const fresh = !document.hidden && (await look(pad.version));
      if (!root.isConnected) return;
      trouble.textContent = "";
      if (fresh) {
        const before = pad;
        pad = fresh;
        draw(before);
        announce(allSaid(pad));
      }
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      patch(trouble, error.passing ? "No connection. The score may have moved on." : error.message);
    }
    if (root.isConnected) timer = setTimeout(lookAgain, LOOK_AGAIN);
  }

  bare();
  fill(
    root,
    h(
      "div",
      { class: "pad watched" },
      h(
        "div",
        { class: "pad-bar" },
        h("a", { class: "button quiet", href: "./" }, icon("home"), "Home"),
        title,
        h("span", { class: "muted" }, "Watching"),
      ),
      h("div", { class: "pad-score" }, board, state, trouble),
      lines,
    ),
  );
  draw(pad);
  let timer = setTimeout(lookAgain, LOOK_AGAIN);
  const letSleep = stayAwake();
  return () => {
    clearTimeout(timer);
    letSleep();
  };
}
