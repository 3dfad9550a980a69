/** `/follow/ID`: pick your name, and see where you sit next. It has `/standings` and `/board` too. */

import { ApiError, exchange } from "../api/api.js";
import { announce } from "../ui/announce.js";
import { h, styles } from "../ui/dom.js";
import { controlOf } from "../ui/forms.js";
import { patch } from "../ui/patch.js";
import { go, setTitle } from "../ui/router.js";
import { chime } from "../ui/sound.js";
import { recall, remember } from "../ui/storage.js";
import { clockFace } from "./clock.js";
import { backTo } from "./frame.js";
import { Live } from "./live.js";
import { liveBoard, PATIENCE } from "./onlooking.js";
import { option, options } from "./sheet.js";
import { howItIsRun, standings, termsList } from "./standings.js";
import { showBoard } from "./television.js";
import { answersTo, byName, entrantWord } from "./words.js";

/** @import {HallFollower} from "../api/schema.d.ts" */
/** @import {Child} from "../ui/dom.js" */

const FOLLOWING = "hall-following";
const LOOK_AGAIN = 4000;
const FEW = 12;

/**
 * @param {HTMLElement} root
 * @param {string} rest
 */
export async function show(root, rest) {
  await styles("hall/hall", "hall/bracket");
  const [id, part] = rest.split("/");
  if (part === "board") return showBoard(root, id, `follow/${id}`);
  if (part === "standings") {
    const live = await liveBoard(id, LOOK_AGAIN);
    const body = () => [standings(live.view), howItIsRun(live.view.terms)].flat();
    return keepUp(root, live, body, backTo(`follow/${id}`, "Where I sit"));
  }
  const chosen = recall(FOLLOWING, { id: "", number: 0 });
  const live = chosen.id === id && (await liveEntrant(id, chosen.number));
  return live ? follow(root, live) : pick(root, id);
}

/**
 * @template {Pick<HallFollower, "version" | "now" | "title" | "heading">} View
 * @param {HTMLElement} root
 * @param {Live<View>} live
 * @param {() => Child} body
 * @param {Child} [back]
 */
function keepUp(root, live, body, back) {
  live.onChange = () => {
    const { title, heading } = live.view;
    if (root.isConnected) setTitle(title);
    patch(
      root,
      back,
      h("h1", { class: "hall-title" }, title, " ", h("small", null, heading)),
      h("p", { class: "error", role: "alert" }, live.trouble),
      body(),
    );
  };
  live.onChange();
  return live.stop;
}

/** @type {(id: string, number: number | null) => void} */
function choose(id, number) {
  remember(FOLLOWING, number === null ? null : { id, number });
  go(`follow/${id}`, { replace: true });
}

/** @type {(id: string, ...more: Child[]) => HTMLElement} */
const elsewhere = (id, ...more) =>
  h(
    "div",
    { class: "row" },
    h("a", { class: "button", href: `follow/${id}/standings` }, "Standings"),
    h("a", { class: "button", href: `follow/${id}/board` }, "TV board"),
    ...more,
  );

/** @type {(root: HTMLElement, id: string) => Promise<() => void>} */
async function pick(root, id) {
  const live = await liveBoard(id, LOOK_AGAIN);
  let sought = "";
  const oninput = (/** @type {Event} */ event) => {
    sought = controlOf(event).value;
    live.onChange();
  };
  return keepUp(root, live, () => {
    const all = byName(live.view.entrants.filter(({ withdrawn }) => !withdrawn));
    const found = all.filter((it) => [it.name, ...it.players].some((it) => answersTo(it, sought)));
    const label = "Find your name";
    return [
      elsewhere(id),
      h("h2", null, `Which ${entrantWord(live.view)} are you?`),
      all.length > FEW &&
        h("input", { type: "search", "aria-label": label, placeholder: label, oninput }),
      found.length > 0
        ? options(found.map(({ name, number }) => option(name, () => choose(id, number))))
        : h("p", null, "No such name is on the list yet. The director can add it."),
    ];
  });
}

/**
 * Null if that name is no longer on the list.
 * @type {(id: string, number: number) => Promise<Live<HallFollower> | null>}
 */
async function liveEntrant(id, number) {
  const path = /** @type {const} */ (`api/tournaments/${id}/entrants/${number}`);
  const ask = (/** @type {number} */ version) =>
    exchange("get", `${path}?unless=${version}`, undefined, null, PATIENCE);
  try {
    return new Live(await exchange("get", path, undefined, null), ask, LOOK_AGAIN);
  } catch (error) {
    if (error instanceof ApiError && error.code === "no-such-entrant") return null;
    throw error;
  }
}

/** @type {(root: HTMLElement, live: Live<HallFollower>) => () => void} */
function follow(root, live) {
  const clock = clockFace(live);
  let seat = live.view.entrant;
  return keepUp(root, live, () => {
    const { id, entrant, standing, matches, goal } = live.view;
    if (entrant.says !== seat.says) announce(entrant.says);
    if (entrant.table && entrant.match !== seat.match) chime();
    seat = entrant;
    const played = matches.filter(({ marks }) => marks);
    const record = standing &&
      played.length > 0 && [
        h("h2", null, "So far"),
        h(
          "p",
          null,
          h("b", null, `Place ${standing.place}. `),
          `Won ${standing.won} and lost ${standing.lost}, with ${standing.marks_for} ${goal.unit} `,
          `for and ${standing.marks_against} against. ${standing.note && `${standing.note}.`}`,
        ),
        termsList(played.map(({ round, says }) => `Round ${round}: ${says}`)),
      ];
    return [
      h(
        "section",
        { class: "hall-seat card" },
        h("h2", null, entrant.name),
        entrant.table ? h("b", { "aria-hidden": true }, entrant.table) : null,
        h("p", null, entrant.says),
      ),
      clock,
      record,
      elsewhere(id, h("button", { onclick: () => choose(id, null) }, "Pick another name")),
    ];
  });
}
