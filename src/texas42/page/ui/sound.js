/** The turn sound: two soft notes, made on the spot. */

import { isAppleTouch } from "./apple.js";
import { checkbox } from "./forms.js";
import { prefs } from "./prefs.js";

/** In milliseconds. */
const RINGING = 1000;

/** @type {{type: string} | undefined} Safari's, from 16.4. */
const session = isAppleTouch() ? Reflect.get(navigator, "audioSession") : undefined;

/** @type {AudioContext | undefined} */
let audio;

function wake() {
  if (!prefs.get("sound")) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

// Phones let sound start only from a tap.
addEventListener("click", wake);

/** Sound the notes, if the player has asked for them. */
export function chime() {
  wake();
  if (!audio || !prefs.get("sound")) return;
  if (session) {
    // Only "playback" is heard past the silent switch. It keeps other sound out, so it is brief.
    session.type = "playback";
    setTimeout(() => (session.type = "auto"), RINGING);
  }
  for (const [delay, frequency] of [
    [0, 660],
    [0.14, 880],
  ]) {
    const at = audio.currentTime + delay;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(0.2, at, 0.005);
    volume.gain.setTargetAtTime(0, at + 0.04, 0.12);
    note.connect(volume).connect(audio.destination);
    note.start(at);
    note.stop(at + 0.8);
  }
}

/** The setting, which sounds as it is turned on. */
export function soundChoice() {
  /** @param {boolean} on */
  const change = (on) => {
    prefs.set("sound", on);
    chime();
  };
  const silent = session ? "It sounds even on silent, and may pause music." : "Not on silent.";
  const help = isAppleTouch() ? `Only while this page is in sight. ${silent}` : undefined;
  return checkbox("Sound when it is my turn", prefs.get("sound"), change, help);
}
