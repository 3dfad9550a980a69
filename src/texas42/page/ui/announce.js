/** Telling the player things in passing. */

import { fill, h } from "./dom.js";

const log = /** @type {HTMLElement} */ (document.getElementById("announcer"));
const toasts = /** @type {HTMLElement} */ (document.getElementById("toasts"));
const KEPT = 12;
const CONTROLS = "a[href], button, input, select, textarea, summary";
/** Where a floating toast is first tried, from the top of the window. */
const USUAL_TOP = 56;

/**
 * Say something to screen readers only. Sentences queue, and none cuts another short.
 * @param {string} sentence
 */
export function announce(sentence) {
  log.append(h("p", null, sentence));
  while (log.childElementCount > KEPT) log.firstElementChild?.remove();
}

/** The browser's own errors are worded for programmers. */
const FAULTS = [TypeError, ReferenceError, RangeError, SyntaxError, DOMException];

/** @param {unknown} news A sentence, or an error. */
export function inWords(news) {
  if (!FAULTS.some((kind) => news instanceof kind))
    return news instanceof Error ? news.message : String(news);
  console.warn(news);
  return "That didn’t work. Check the connection, and reload the page.";
}

/**
 * Show and say a sentence, or an error's message, for a few seconds.
 * @param {unknown} news
 */
export function toast(news) {
  const sentence = inWords(news);
  const note = h("p", { class: "toast", role: "alert" }, sentence);
  fill(toasts, note);
  place();
  // Meanwhile the page may scroll or change, or a dialog open or close.
  const following = setInterval(place, 250);
  const end = () => {
    clearInterval(following);
    note.remove();
    place();
  };
  setTimeout(end, 2500 + 60 * sentence.length);
}

/** @param {Element} shelf It may itself be hidden while it is empty. */
const isOnPage = (shelf) => Boolean(shelf.parentElement?.closest("[data-layout]")?.clientHeight);

/** A toast covers no control. A dialog makes room for it, and so does a `data-toasts`. */
function place() {
  const room =
    [...document.querySelectorAll("dialog[open]")].at(-1) ??
    [...document.querySelectorAll("[data-toasts]")].find(isOnPage);
  const home = (toasts.firstChild && room) || document.body;
  if (toasts.parentNode !== home) home.append(toasts);
  if (toasts.firstChild && !room) float();
}

/** Stay put if that covers nothing, or else go to the nearest height that covers least. */
function float() {
  const { left, right, height } = toasts.getBoundingClientRect();
  const now = parseFloat(toasts.style.top) || USUAL_TOP;
  const controls = [...document.querySelectorAll(CONTROLS)]
    .map((control) => control.getBoundingClientRect())
    .filter((box) => box.right > left && box.left < right);
  /** @param {number} top */
  const covered = (top) =>
    controls.reduce(
      (sum, box) => sum + Math.max(0, Math.min(box.bottom, top + height) - Math.max(box.top, top)),
      0,
    );
  const [best] = [now, 2, ...controls.flatMap((box) => [box.bottom + 2, box.top - height - 2])]
    .filter((top) => top > 0 && top + height <= innerHeight)
    .sort((a, b) => covered(a) - covered(b) || Math.abs(a - now) - Math.abs(b - now));
  toasts.style.top = `${best ?? 0}px`;
}

/** @param {string} sentence A toast that is no longer true. */
export function withdraw(sentence) {
  if (toasts.textContent === sentence) fill(toasts);
}
