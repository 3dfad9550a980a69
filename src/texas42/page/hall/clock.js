/** A round's clock, counting down by the host's time. */

import { announce } from "../ui/announce.js";
import { h } from "../ui/dom.js";
import { patch, selfDrawn } from "../ui/patch.js";
import { chime } from "../ui/sound.js";

/** @import {HallClock} from "../api/schema.d.ts" */

const TICK = 250;
const CALLED = "Time is called";

/**
 * @param {HallClock | null} clock
 * @param {number} now The host's time, in seconds.
 * @returns {{face: string, note: string, called: boolean}}
 */
export function reading(clock, now) {
  if (!clock) return { face: "", note: "", called: false };
  const { state, seconds, ends, forfeit_at: forfeit } = clock;
  if (state !== "running") {
    const note = state === "paused" ? "The clock is stopped." : "The clock has not started.";
    return { face: seconds === null ? "" : minutes(seconds), note, called: false };
  }
  if (ends !== null && ends <= now) return { face: CALLED, note: clock.at_call, called: true };
  const late =
    forfeit !== null &&
    (forfeit > now
      ? `A missing side forfeits in ${minutes(forfeit - now)}.`
      : "A side that is still missing forfeits.");
  return { face: ends === null ? "" : minutes(ends - now), note: late || "", called: false };
}

/** @param {number} seconds */
function minutes(seconds) {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** @param {{view: {clock: HallClock | null}, hostTime: number, signal: AbortSignal}} live */
export function clockFace(live) {
  const element = selfDrawn(h("div", { class: "hall-clock", role: "timer" }));
  let wasCalled = reading(live.view.clock, live.hostTime).called;
  const draw = () => {
    const { face, note, called } = reading(live.view.clock, live.hostTime);
    if (called && !wasCalled) {
      announce(`${CALLED}. ${note}`);
      chime();
    }
    element.classList.toggle("called", (wasCalled = called));
    patch(element, face && h("b", null, face), note && h("span", null, note));
  };
  const timer = setInterval(draw, TICK);
  live.signal.addEventListener("abort", () => clearInterval(timer));
  draw();
  return element;
}
