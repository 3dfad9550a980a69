/** Game words, explained on a tap. Any page may use this, once it has awaited `styles("glossary/glossary")`. */

import { api } from "../api/api.js";
import { toast } from "../ui/announce.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { dominoes } from "../ui/domino.js";
import { prefs } from "../ui/prefs.js";
import { TERMS } from "./terms.js";

/** @typedef {import("./terms.js").Term} Term */

const BY_FORM = new Map(
  TERMS.flatMap((term) => [term.word, ...(term.forms ?? [])].map((f) => [f.toLowerCase(), term])),
);
const UNMISTAKABLE = [...BY_FORM].filter(([, term]) => !term.plain).map(([form]) => form);
const BRACKETED = /\[([^\]]+)\]/;
const ANY = new RegExp(`(?:${BRACKETED.source}|\\b(${UNMISTAKABLE.join("|")})\\b)`, "gi");

/** @param {string} form */
export const termFor = (form) => BY_FORM.get(form.toLowerCase());

/**
 * A sentence in which each game word can be tapped, the first time it appears.
 * @param {string} text Words in [brackets] always can be; "set" or "off" can be in no other way.
 * @param {string} [rules] Those in force, if they are not the player's own.
 * @returns {(string | HTMLElement)[]}
 */
export function withWords(text, rules) {
  const bracketed = text.split(BRACKETED).filter((_, nth) => nth % 2);
  const linked = new Set(bracketed.map(termFor));
  const parts = [];
  let from = 0;
  for (const { 0: found, 1: chosen, index } of text.matchAll(ANY)) {
    const term = termFor(chosen ?? found);
    if (!chosen && linked.has(term)) continue;
    linked.add(term);
    parts.push(text.slice(from, index), term ? link(chosen ?? found, term, rules) : chosen);
    from = index + found.length;
  }
  return [...parts, text.slice(from)];
}

/**
 * What the words that depend on the house rules mean under these.
 * @param {string} rules
 */
export const houseWords = (rules) => api.get(`api/rules/words?${new URLSearchParams({ rules })}`);

/** @type {(term: Term, rules: string) => Promise<void>} */
async function explain(term, rules) {
  const { meanings } = term.means ? { meanings: {} } : await houseWords(rules);
  if (!document.querySelector(`dialog[aria-label="${titleOf(term)}"]`))
    openDialog(titleOf(term), meaningOf(term, meanings));
}

/** @param {Term} term */
export const titleOf = ({ word }) => word[0].toUpperCase() + word.slice(1);

/**
 * @param {Term} term
 * @param {Record<string, string>} meanings From `houseWords`.
 */
export function meaningOf({ word, means, like }, meanings) {
  const example = like && h("div", { class: "word-example" }, dominoes(like));
  return [h("p", null, means ?? meanings[word]), example];
}

/** @type {(shown: string, term: Term, rules?: string) => HTMLElement} */
function link(shown, term, rules) {
  const onclick = (/** @type {MouseEvent} */ event) => {
    event.preventDefault();
    explain(term, rules ?? prefs.get("rules")).catch(toast);
  };
  const href = `learn/words#${term.word}`;
  return h("a", { class: "word", href, "aria-haspopup": "dialog", onclick }, shown);
}
