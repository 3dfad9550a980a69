/** How your partner plays: a sheet at the table, and a page at `/partner`. */

import { toast } from "../ui/announce.js";
import { api } from "../api/api.js";
import { sideOf } from "../board/moment.js";
import { capital } from "../board/words.js";
import { botLevels } from "../games/start.js";
import { withWords } from "../glossary/glossary.js";
import { rememberedRules } from "../rules/remembered.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h, styles } from "../ui/dom.js";
import { choices } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { setTitle } from "../ui/router.js";

/** @import {TableView} from "../api/schema.d.ts" */

const TITLE = "How your partner plays";

/** @param {HTMLElement} root */
export async function show(root) {
  setTitle(TITLE);
  const [{ levels, partner }, rules] = await Promise.all([
    botLevels(),
    rememberedRules(),
    styles("coach/coach", "glossary/glossary"),
  ]);
  const sheets = await Promise.all(levels.map((level) => sheet(level, rules)));
  const shown = h("div", { class: "card stack" }, sheets[levels.indexOf(partner)]);
  const named = (/** @type {string} */ level) =>
    capital(level) + (level === partner ? " (yours)" : "");
  root.append(
    h("div", null, h("a", { class: "button quiet", href: "learn" }, icon("back"), "Lessons")),
    h("h1", null, TITLE),
    choices(
      "Read about",
      levels.map((level) => [level, named(level)]),
      partner,
      (level) => fill(shown, sheets[levels.indexOf(level)]),
    ),
    shown,
  );
}

/**
 * For whoever is playing the partner's seat now.
 * @param {TableView} view
 */
export async function showPartner({ seat, seats, rules }) {
  const partner = seat && [...sideOf(seat)].find((each) => each !== seat);
  if (!partner) return toast("Take a seat, and you will have a partner.");
  try {
    const { bot, level, covered, person } = seats[partner];
    openDialog(TITLE, await sheet(person && !covered ? null : (bot ?? level), rules));
  } catch (error) {
    toast(error);
  }
}

/** @type {(level: string | null, rules: string) => Promise<HTMLElement[]>} */
async function sheet(level, rules) {
  const asked = new URLSearchParams(level ? { level, rules } : { rules });
  const { about, conventions } = await api.get(`api/partner?${asked}`);
  const promises = conventions.map(({ title, promise }) =>
    h("div", null, h("dt", null, title), h("dd", null, withWords(promise, rules))),
  );
  return [h("p", null, about), h("dl", { class: "sayings" }, promises)];
}
