/**
 * Changes that the host has not answered yet. They are kept in this browser, if it will, and sent
 * in order, each under its own id, so one that is sent twice still counts once.
 */

import { isKept, recall, remember, watchOtherTabs } from "../ui/storage.js";
import { ApiError } from "./api.js";

/**
 * @template {{change: {id: string | number}, refused?: string}} Waiting
 * @template Answer
 * @param {string} key Where this browser keeps them.
 * @param {(waiting: Waiting, onWait: (error: ApiError) => void) => Promise<Answer>} post
 */
export function keptOutbox(key, post) {
  /** @typedef {(answer?: Answer) => void} Listener */

  /** @type {Set<Listener>} */
  const listeners = new Set();
  let sending = false;
  let held = "";

  /** @returns {Waiting[]} */
  const all = () => recall(key, []);

  /** @type {Listener} */
  const tell = (answer) => listeners.forEach((listener) => listener(answer));

  const outbox = {
    all,

    /** Why nothing is getting through, or "" while all is well. */
    held: () => held,

    /** Whether closing the page would lose something. */
    atRisk: () => !isKept(key) && all().length > 0,

    /** @param {Waiting} waiting */
    put(waiting) {
      remember(key, [...all(), waiting]);
      tell();
      outbox.send();
    },

    /** @param {string | number} id */
    drop(id) {
      forget(id);
      tell();
    },

    /** @param {string | number} id */
    retry(id) {
      mark(id, undefined);
      outbox.send();
    },

    /** Pass on what the host sent in answer to a change made without waiting here. */
    answered: tell,

    /** Send all that waits. This goes on after the page is left, until the host has it all. */
    async send() {
      if (sending) return;
      sending = true;
      try {
        for (let next; (next = all().find((each) => !each.refused));) await deliver(next);
      } finally {
        sending = false;
      }
    },

    /**
     * @param {Listener} listener Called on any change, with the host's answer if one has just come.
     * @returns {() => void} Stops listening.
     */
    watch(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };

  /** @param {ApiError} error */
  function onWait(error) {
    const why = error.status ? error.message : "No connection.";
    if (why === held) return;
    held = why;
    tell();
  }

  /** @param {Waiting} waiting */
  async function deliver(waiting) {
    let answer;
    try {
      answer = await post(waiting, onWait);
    } catch (error) {
      held = "";
      mark(waiting.change.id, error instanceof ApiError ? error.message : "It could not be sent.");
      return;
    }
    held = "";
    forget(waiting.change.id);
    tell(answer);
  }

  /** @type {(id: string | number, refused: string | undefined) => void} */
  function mark(id, refused) {
    const marked = all().map((each) => (each.change.id === id ? { ...each, refused } : each));
    remember(key, marked);
    tell();
  }

  /** @param {string | number} id */
  function forget(id) {
    const others = all().filter((each) => each.change.id !== id);
    remember(key, others);
  }

  watchOtherTabs(key, () => tell());
  addEventListener("beforeunload", (event) => outbox.atRisk() && event.preventDefault());
  return outbox;
}
