/** At the end of a hand on plain dominoes, the player adds up a pile before he is told the result. */

import { sidesOf } from "../board/moment.js";
import { pileOf, tricksWonBy } from "../board/piles.js";
import { aloud } from "../board/words.js";
import { announce } from "../ui/announce.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { withNamesWhole } from "../ui/domino.js";
import { field } from "../ui/forms.js";

/** @import {OwnHandMarked, Total} from "../api/schema.d.ts" */

/**
 * His own side's pile or, if it took no trick, the other's.
 * @param {import("../board/moment.js").Moment} moment
 * @param {(total: Total) => Promise<OwnHandMarked>} mark
 */
export function addUp(moment, mark) {
  const [ours, theirs] = sidesOf(moment.scene);
  const side = tricksWonBy(moment, ours).length ? ours : theirs;
  const box = h("input", { inputmode: "numeric", autocomplete: "off", maxlength: 2 });
  const refusal = h("p", { class: "error", role: "alert" });
  const check = h("button", { class: "primary" }, "Check");
  const skip = h("button", { type: "button", class: "quiet", onclick: close }, "Just tell me");
  const form = h(
    "form",
    { class: "stack tight", onsubmit: submit },
    h("div", { class: "total" }, field("How many points is that?", box), check),
    refusal,
    skip,
  );
  const dialog = openDialog(
    side === ours ? "Add up your pile" : "Add up their pile",
    side !== ours && h("p", null, "Your side took no trick."),
    h("div", { class: "adding" }, pileOf(moment, side), form),
  );
  // On a touch screen the keyboard would come up over the dominoes.
  if (matchMedia("(pointer: fine)").matches) box.focus();
  return dialog;

  function close() {
    dialog.close();
  }

  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    if (!/^\d+$/.test(box.value.trim())) return fill(refusal, "Type the points as a number.");
    check.disabled = true;
    try {
      const { total } = await mark({ side, points: Number(box.value) });
      const head = total?.right ? "Right." : `Not ${Number(box.value)}.`;
      const on = h("button", { type: "button", class: "primary", onclick: close }, "Go on");
      const verdict = h("b", { class: total?.right ? "right" : "wrong" }, head);
      fill(form, h("p", null, verdict, " ", withNamesWhole(total?.says)), on);
      announce(`${head} ${aloud(total?.says ?? "")}`);
      on.focus();
    } catch (error) {
      fill(refusal, error instanceof Error ? error.message : String(error));
      check.disabled = false;
    }
  }
}
