/** Playing by keyboard or screen reader. */

import { steersByKeys } from "../ui/steering.js";

const LIKELIEST = [".key.lit", ".key.main", "[data-action=go-on], .legal"];

/**
 * Put the focus on the first thing that can be done, unless the player has it somewhere else.
 * @param {HTMLElement} board
 * @param {boolean} [newTurn] Take it even from a domino that cannot be played.
 */
export function offerFocus(board, newTurn = false) {
  const focused = document.activeElement;
  const idle = newTurn ? ".hand button:not(.legal), :disabled" : ":disabled";
  const adrift = !focused || focused.contains(board) || focused.matches(idle);
  if (!steersByKeys() || !adrift || document.querySelector("dialog[open]")) return;
  focusFirst(board, LIKELIEST);
}

/**
 * From wherever the focus is, an arrow key brings it to the choices or the hand.
 * @param {HTMLElement} board
 * @param {KeyboardEvent} event
 */
export function arrowIn(board, event) {
  const replying = event.target instanceof Element && event.target.closest(".replies");
  if (!["arrowleft", "arrowright"].includes(bareLetter(event)) || replying) return;
  if (focusFirst(board, [...LIKELIEST, ".hand button"])) event.preventDefault();
}

/** @type {(board: HTMLElement, selectors: string[]) => boolean} */
function focusFirst(board, selectors) {
  const first = selectors.map((selector) => board.querySelector(selector)).find(Boolean);
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  return first === document.activeElement;
}

/**
 * Arrow keys move along a row of buttons, and a held Enter presses only once.
 * @param {KeyboardEvent} event
 */
export function moveAlong(event) {
  if (event.repeat && [" ", "Enter"].includes(event.key)) event.preventDefault();
  const buttons = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("button")];
  const at = buttons.findIndex((button) => button === event.target);
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (to === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  buttons.at(to % buttons.length)?.focus();
}

/**
 * The letter pressed, unless it was typed into something or is part of a browser shortcut.
 * @param {KeyboardEvent} event
 */
export function bareLetter(event) {
  const typing =
    event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
  return typing || event.ctrlKey || event.metaKey || event.altKey ? "" : event.key?.toLowerCase();
}
