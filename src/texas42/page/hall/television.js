/** The board for a television. It turns its own pages, each in the largest type that fits. */

import { exchange } from "../api/api.js";
import { transport } from "../api/transport.js";
import { stayAwake } from "../pad/awake.js";
import { fill, h, styles } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { patch } from "../ui/patch.js";
import { bare, setTitle } from "../ui/router.js";
import { clockFace } from "./clock.js";
import { backTo } from "./frame.js";
import { liveBoard } from "./onlooking.js";
import { slides } from "./slides.js";

const LOOK_AGAIN = 2000;
const TURN_EVERY = 12_000;
/** The largest type, as a share of the screen's shorter side. */
const LARGEST = 0.07;

/** @type {(root: HTMLElement, id: string, back: string) => Promise<(() => void) | void>} */
export async function showBoard(root, id, back) {
  await styles("hall/television");
  const link = transport.shared
    ? await exchange("get", `api/tournaments/${encodeURIComponent(id)}/link`, undefined, null)
    : null;
  const live = await liveBoard(id, LOOK_AGAIN);
  if (!root.isConnected) return live.stop();
  const clock = clockFace(live);
  const [head, foot] = ["tv-head", "tv-foot"].map((name) => h("div", { class: name }));
  const slide = h("div", { class: "tv-slide" });
  const stage = h("div", { class: "tv-stage" }, slide);
  let { round, status } = live.view;
  let [page, held, timer] = [0, false, 0];

  /** @param {number} by */
  function turn(by) {
    page += by;
    clearTimeout(timer);
    if (!held) timer = setTimeout(() => turn(1), TURN_EVERY);
    draw();
  }

  function hold() {
    held = !held;
    turn(0);
  }

  const wholeScreen = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();

  function draw() {
    const { view } = live;
    if (view.round !== round || view.status !== status) {
      ({ round, status } = view);
      return turn(-page);
    }
    const all = slides(view);
    page = (page + all.length) % all.length;
    setTitle(view.title);
    patch(
      head,
      h("h1", null, h("small", null, view.title), " ", view.heading),
      clock,
      link?.reach === "network" &&
        h(
          "figure",
          null,
          h("figcaption", null, "Follow on your phone"),
          h("img", { src: link.qr, alt: "QR code" }),
        ),
    );
    patch(
      slide,
      all[page].map((block) => block.draw()),
    );
    /** @type {(label: string, by: number) => HTMLElement} */
    const turner = (label, by) =>
      h(
        "button",
        { class: "quiet", "aria-label": label, onclick: () => turn(by) },
        icon(by < 0 ? "back" : "next"),
      );
    patch(
      foot,
      backTo(back, "Leave the board"),
      h("p", { class: "error", role: "alert" }, live.trouble),
      all.length > 1 &&
        h(
          "div",
          { class: "row" },
          turner("The page before", -1),
          h("b", null, `Page ${page + 1} of ${all.length}`),
          turner("The next page", 1),
          h(
            "button",
            { class: "quiet", "data-key": "hold", onclick: hold },
            held ? "Turn pages" : "Stay here",
          ),
        ),
      document.fullscreenEnabled &&
        h("button", { class: "quiet", onclick: wholeScreen }, "Full screen"),
    );
    fit(stage, slide);
  }

  bare();
  fill(root, h("div", { class: "tv" }, head, stage, foot));
  const resized = new ResizeObserver(() => fit(stage, slide));
  resized.observe(stage);
  live.onChange = draw;
  turn(0);
  const letSleep = stayAwake();
  return () => {
    live.stop();
    clearTimeout(timer);
    resized.disconnect();
    letSleep();
    if (document.fullscreenElement) document.exitFullscreen();
  };
}

/** @type {(stage: HTMLElement, slide: HTMLElement) => void} */
function fit(stage, slide) {
  let [fits, tooLarge] = [4, Math.min(innerWidth, innerHeight) * LARGEST];
  while (tooLarge - fits > 0.5) {
    const size = (fits + tooLarge) / 2;
    slide.style.fontSize = `${size}px`;
    if (slide.scrollWidth > stage.clientWidth || slide.offsetHeight > stage.clientHeight)
      tooLarge = size;
    else fits = size;
  }
  slide.style.fontSize = `${fits}px`;
}
