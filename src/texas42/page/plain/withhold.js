/**
 * Taking aids out of a scene. The board draws and announces only what its scene holds, so the eye
 * and a screen reader lose the same things.
 */

/** @import {Aid, Scene, SceneEvent} from "../board/moment.js" */

/** @type {Aid[]} */
export const AIDS = ["legal", "led", "trumps", "count", "points"];

/**
 * @template {Scene} S
 * @param {S} scene
 * @param {string[]} parts Any that are not aids are passed over.
 * @returns {S}
 */
export function withhold(scene, parts) {
  const withheld = AIDS.filter((aid) => parts.includes(aid));
  if (!withheld.length) return scene;
  const toPlay = scene.phase === "playing" && scene.legal.length > 0;
  const events = scene.events.map((event, nth) => bare(event, scene.events[nth + 1], withheld));
  /** @type {Record<Aid, false | Partial<Scene>>} */
  const changes = {
    legal: toPlay && { legal: scene.hand, barred: {} },
    led: toPlay && { prompt: scene.prompt && { ...scene.prompt, more: "" } },
    trumps: { trumps: [], sorted: scene.hand },
    count: { count: {} },
    points: { needs: null, can_lay_down: false },
  };
  return Object.assign({ ...scene, events, withheld }, ...withheld.map((aid) => changes[aid]));
}

/**
 * A hand that is over, as it lay just before anybody said how it came out.
 * @template {Scene} S
 * @param {S} scene
 * @returns {S}
 */
export const untold = (scene) => ({
  ...scene,
  phase: "playing",
  events: scene.events.slice(0, -1),
  says: { ...scene.says, ending: null },
  history: scene.history?.slice(0, -1),
  present: undefined,
  result: null,
  winner: null,
  shown: {},
  legal: [],
  extras: [],
});

/** @type {(event: SceneEvent, next: SceneEvent | undefined, withheld: Aid[]) => SceneEvent} */
function bare(event, next, withheld) {
  const [led, trumps, points] = ["led", "trumps", "points"].map((aid) =>
    withheld.some((each) => each === aid),
  );
  if (event.type === "play") {
    // Whoever takes a trick is seen to gather it.
    const winning = next?.type === "trick" ? event.winning : null;
    const says = event.says.replace(", a trump", "");
    return { ...event, ...(led && { suit: null }), ...(trumps && { trump: false, winning, says }) };
  }
  if (event.type === "trick") {
    const says = event.says.replace(/: \d+ points?/, "");
    return { ...event, ...(trumps && { why: "" }), ...(points && { needs: null, says }) };
  }
  return event.type === "declare" && points ? { ...event, needs: null } : event;
}
