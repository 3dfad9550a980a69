/** Plain dominoes: `/plain`, where a step is chosen and a game begun. */

import { playButton } from "../games/start.js";
import { query } from "../ui/address.js";
import { fill, h, styles } from "../ui/dom.js";
import { dominoes } from "../ui/domino.js";
import { setTitle } from "../ui/router.js";
import { STEPS, chooseStep, chosenStep, stepPicker } from "./steps.js";

/** @param {HTMLElement} root */
export async function show(root) {
  setTitle("Plain dominoes");
  await styles("board/felt-panel", "plain/plain");
  const about =
    "At a real table nothing is raised, coloured or counted for you. " +
    "Take the aids off one step at a time, or all at once.";
  // Somebody who has every aid came here to do without some, so Play takes up what is ticked.
  const suggested = STEPS.find(({ id }) => id === query().get("step")) ?? STEPS[STEPS.length - 1];
  const ticked = chosenStep() === STEPS[0] ? suggested : chosenStep();
  const [picker, play] = [stepPicker(ticked), playButton("primary big")];
  const untouched = new AbortController();
  picker.addEventListener("change", () => untouched.abort());
  play.addEventListener("click", () => chooseStep(ticked), untouched);
  fill(
    root,
    h(
      "section",
      { class: "felt-panel plain-dominoes" },
      dominoes(["6-4", "5-3", "4-1", "3-3", "2-0"], { label: false }),
      h("h1", null, "Plain dominoes"),
      h("p", null, about),
    ),
    h("section", { class: "card stack" }, picker, play),
    h(
      "p",
      { class: "muted" },
      "Your choice holds at every table, for you alone. Change it from the table’s Menu. " +
        "Once plain dominoes feel easy, take ",
      h("a", { href: "ready" }, "the Ready test"),
      ".",
    ),
  );
}
