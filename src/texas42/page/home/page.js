/** The front page. */

import { api, knownToken } from "../api/api.js";
import { transport } from "../api/transport.js";
import { utcOffset } from "../coach/days.js";
import { familyLine } from "../family/elsewhere.js";
import { company, gameToResume, standing } from "../games/listing.js";
import { playButton } from "../games/start.js";
import { additions } from "../ui/additions.js";
import { fill, h, styles } from "../ui/dom.js";
import { domino } from "../ui/domino.js";
import { icon } from "../ui/icons.js";
import { recall, remember } from "../ui/storage.js";
import { ways } from "./ways.js";

/**
 * What is in gold: Learn, Play, or the way on that stands above them both.
 * @typedef {"learn" | "play" | "onward"} First
 */

/** @param {HTMLElement} root */
export async function show(root) {
  await styles("board/felt-panel", "home/home");
  const play = playButton("big play");
  const learn = h("a", { class: "button big learn", href: "learn" }, "Learn");
  const above = h("div", { class: "onward-first" });
  const below = h("div", { class: "onward-also" });
  const welcome = h(
    "section",
    { class: "felt-panel welcome" },
    h(
      "div",
      { class: "fan" },
      ["5-0", "6-4", "4-2", "5-5", "3-2"].map((name) => domino(name, { label: false })),
    ),
    h("h1", null, "Texas 42"),
    h("p", null, "Four players, two teams and seven dominoes each. Pull up a chair."),
    above,
    h("div", { class: "doors" }, play, learn),
    below,
  );

  /** @param {First} first */
  function put(first) {
    welcome.dataset.first = first;
    if (first === "learn" && learn.previousSibling) play.before(learn);
    if (first !== "learn" && learn.nextSibling) play.after(learn);
  }

  // It is laid out as it was last time, so that nothing moves under a finger when the host answers.
  put(knownToken() ? recall("front-page", /** @type {First} */ ("learn")) : "learn");
  fill(root, welcome, additions.home(), ways(), !transport.shared && familyLine());
  import("../table/page.js").catch(() => null); // Fetched now, it is ready when Play is pressed.
  if (!knownToken()) return;
  onward().then(
    ({ first, links }) => {
      remember("front-page", first);
      put(first);
      fill(above, first === "onward" && links.shift());
      fill(below, links);
    },
    () => welcome.dataset.first === "onward" && put("play"),
  );
}

/** @returns {Promise<{first: First, links: HTMLElement[]}>} */
async function onward() {
  const [{ games }, next] = await Promise.all([
    api.get("api/tables"),
    api.get(`api/next-step?utc_offset=${utcOffset()}`),
  ]);
  const game = gameToResume(games);
  const step = ["learning", "pastime"].includes(next.kind)
    ? [wayOn(next.path, next.title, next.about)]
    : [];
  if (game) {
    const about = `${standing(game)} · ${company(game)}`;
    const resume = wayOn(`table/${game.id}`, "Go on with your game", about);
    resume.classList.add("resume");
    return { first: "onward", links: [resume, ...step] };
  }
  if (next.kind === "first" || next.kind === "game") {
    const first = next.kind === "first" ? "learn" : "play";
    return { first, links: first === "play" ? [h("p", null, next.about)] : [] };
  }
  return { first: next.kind === "learning" ? "onward" : "play", links: step };
}

/** @type {(href: string, title: string, about: string) => HTMLElement} */
function wayOn(href, title, about) {
  const words = h("span", null, h("b", null, title), " ", h("small", null, about));
  return h("a", { class: "button way-on", href }, words, icon("next"));
}
