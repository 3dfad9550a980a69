/** The pocket card: the rules on one half and the method on the other, to print, cut out and fold. */

import { api } from "../api/api.js";
import { rememberedRules } from "../rules/remembered.js";
import { fill, h } from "../ui/dom.js";
import { domino, withNamesWhole } from "../ui/domino.js";
import { setTitle } from "../ui/router.js";

/** @import {CardSection} from "../api/schema.d.ts" */

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "long" });

/** @param {HTMLElement} root */
export async function showCard(root) {
  const rules = await rememberedRules();
  const card = await api.get(`api/ready/card?${new URLSearchParams({ rules })}`);
  if (root.isConnected) setTitle("Pocket card");
  fill(
    root,
    h(
      "header",
      { class: "stack tight no-print" },
      h("h1", null, "Your pocket card"),
      h(
        "p",
        null,
        "Print it, cut it out and fold it down the middle. It follows your house rules.",
      ),
      h(
        "div",
        { class: "row" },
        h("button", { class: "primary", onclick: () => print() }, "Print the card"),
        h("a", { class: "button", href: "house-rules" }, "House rules"),
      ),
    ),
    h(
      "div",
      { class: "pocket-card" },
      half("Texas 42", card.front, card.name),
      half(
        "At the table",
        card.back,
        `Passed the Ready test on ${DATE.format(card.passed * 1000)}`,
      ),
    ),
  );
}

/** @type {(title: string, sections: CardSection[], foot: string) => HTMLElement} */
function half(title, sections, foot) {
  const drawn = sections.map(({ title, lines, count }) => [
    h("h3", null, title),
    h(
      "ul",
      null,
      lines.map((text) => h("li", null, withNamesWhole(text.replaceAll("'", "’")))),
    ),
    count &&
      h(
        "div",
        { class: "count-row" },
        Object.entries(count).map(([name, worth]) =>
          h("span", null, domino(name, { sideways: true }), h("b", null, worth)),
        ),
      ),
  ]);
  return h("section", null, h("h2", null, title), drawn, h("p", null, foot));
}
