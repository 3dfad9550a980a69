/** All your games, latest first. */

import { api, knownToken } from "../api.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { setTitle } from "../router.js";
import { company, standing } from "../table/listing.js";
import { downloadRecord } from "../table/record.js";

/** @typedef {import("../table/listing.js").Game} Game */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {HTMLElement} root */
export async function show(root) {
  setTitle("Your games");
  /** @type {{games: Game[]}} */
  const { games } = knownToken() ? await api.get("/api/tables") : { games: [] };
  root.append(h("h1", null, "Your games"));
  if (!games.length) {
    const none =
      "Nothing here yet. Every game you play is saved as you go, and will be listed here.";
    root.append(
      h("p", null, none),
      h("p", null, h("a", { class: "button primary", href: "/" }, "Front page")),
    );
  }
  for (const [heading, over] of [
    ["In progress", false],
    ["Finished", true],
  ]) {
    const these = games.filter((game) => (game.status === "game-over") === over);
    if (these.length)
      root.append(h("h2", null, String(heading)), h("ul", { class: "list" }, these.map(card)));
  }
  root.append(
    h(
      "p",
      { class: "muted" },
      "Games with real dominoes are on the ",
      h("a", { href: "/pad" }, "score pad"),
      ".",
    ),
  );
}

/** @param {Game} game */
function card(game) {
  const over = game.status === "game-over";
  const facts = [
    company(game),
    game.rules !== "hall" && `rules: ${game.rules}`,
    WHEN.format(game.updated * 1000),
  ];
  const review = `/review/${game.id}?game=${game.game_number}`;
  return h(
    "li",
    { class: "card row spread" },
    h(
      "div",
      null,
      h("h3", null, standing(game)),
      h("p", { class: "muted small" }, facts.filter(Boolean).join(" · ")),
    ),
    h(
      "div",
      { class: "row" },
      h(
        "a",
        { class: ["button", !over && "primary"], href: `/table/${game.id}` },
        over ? "Table" : "Go on",
      ),
      game.hands > 0 && h("a", { class: "button", href: review }, "Review"),
      game.status !== "waiting" &&
        h(
          "button",
          { onclick: () => downloadRecord({ id: game.id, game_number: game.game_number }) },
          icon("download"),
          "Record",
        ),
    ),
  );
}
