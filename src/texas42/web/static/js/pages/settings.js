/** How you like to play. Each change is kept at once. */

import { helpSettings } from "../coach/helps.js";
import { lookSettings, onOrOff, paceSettings } from "../comforts.js";
import { h } from "../dom.js";
import { choices } from "../forms.js";
import { prefs } from "../prefs.js";
import { setTitle } from "../router.js";
import { levelChoices } from "../table/sheets.js";
import { botLevels } from "../table/start.js";

/** @type {(heading: string, ...content: import("../dom.js").Child[]) => HTMLElement} */
const section = (heading, ...content) =>
  h("section", { class: "card stack" }, h("h2", null, heading), ...content);

/** @param {HTMLElement} root */
export async function show(root) {
  setTitle("Settings");
  const { levels, partner, opponents } = await botLevels();
  root.append(
    h("h1", null, "Settings"),
    section("Looks", lookSettings()),
    section("At the table", paceSettings()),
    section("The coach", helpSettings()),
    section(
      "New games against bots",
      choices("Your partner", levelChoices(levels), partner, (level) =>
        prefs.set("partner", level),
      ),
      choices(
        "Your opponents",
        levelChoices(levels),
        opponents,
        (level) => prefs.set("opponents", level),
        "From the gentlest to the strongest. No bot ever sees another hand.",
      ),
      onOrOff(
        "playAll",
        "Play all seven tricks",
        "Otherwise a hand stops as soon as the bid is made or set.",
      ),
      h("a", { class: "button", href: "/house-rules" }, "House rules"),
    ),
    section(
      "Another device",
      h("p", null, "Take your games and progress with you to another phone, tablet or computer."),
      h("a", { class: "button", href: "/move" }, "Move to another device"),
    ),
  );
}
