/** The buttons for bidding, for naming trumps, and for going on after a hand. */

import { h } from "../dom.js";
import { end } from "../domino.js";
import { NUMBER_SUITS, capital, nameOf } from "./words.js";

/** @typedef {import("./moment.js").Scene} Scene */
/** @typedef {(action: string, event: MouseEvent) => void} Choose */

/**
 * @param {Scene} scene
 * @param {Choose} choose
 * @returns {import("../dom.js").Child}
 */
export function keysFor(scene, choose) {
  /** @type {(action: string, look: string, label: string | null, ...content: import("../dom.js").Child[]) => HTMLElement} */
  const key = (action, look, label, ...content) => {
    const barred = action in scene.barred;
    const attributes = {
      class: ["key", look, barred ? "barred" : "legal"],
      "data-action": action,
      "aria-label": label && label + (barred ? ", not allowed" : ""),
      onclick: (/** @type {MouseEvent} */ event) => choose(action, event),
    };
    return h("button", attributes, ...content);
  };

  if (scene.phase === "over") {
    if (scene.extras?.includes("new-game")) return key("new-game", "main", null, "New game");
    if (scene.legal.includes("shake")) return key("shake", "main", null, "Next hand");
    return waitingFor(scene);
  }

  const offered = Object.keys(scene.choices).filter((a) => scene.legal.includes(a) || a in scene.barred);
  if (scene.phase === "declaring") {
    return offered.map((action) => {
      const { spoken } = scene.choices[action];
      const [name, variant] = capital(spoken).split(" with ");
      const number = NUMBER_SUITS.indexOf(action);
      if (number >= 0) return key(action, "suit", name, end(number), h("small", null, name));
      return key(action, "wide", capital(spoken), name, variant && h("small", null, variant));
    });
  }

  const main = scene.stuck ? offered.find((action) => scene.legal.includes(action)) : "pass";
  const bids = offered.filter((action) => action !== main && action !== "pass");
  return [
    bids.map((action) => {
      const { spoken, marks } = scene.choices[action];
      const unit = marks === 1 ? "mark" : "marks";
      if (!marks) return key(action, "", `Bid ${spoken}`, spoken);
      if (!action.includes(":")) return key(action, "", `Bid ${marks} ${unit}`, marks, " ", h("small", null, unit));
      const [name] = spoken.split(" ");
      return key(action, "wide", `${name} ${marks} ${unit}`, name, " ", h("small", null, `${marks} ${unit}`));
    }),
    main && offered.includes(main) && key(main, "main", null, scene.stuck ? `You’re stuck: bid ${main}` : "Pass"),
  ];
}

/** @param {Scene} scene */
function waitingFor(scene) {
  const slow = Object.entries(scene.seats ?? {}).filter(([, at]) => at.person && !at.ready && !at.covered);
  if (scene.status !== "hand-over" || !slow.length) return null;
  const names = slow.map(([seat]) => nameOf(scene, seat));
  return h("p", { class: "waiting" }, `Waiting for ${new Intl.ListFormat("en").format(names)}…`);
}
