/** What a table with other people adds to the table page: the lobby, notices, talk and nudges. */

import { announce, toast } from "../ui/announce.js";
import { api } from "../api/api.js";
import { tool } from "../board/board.js";
import { fill, h } from "../ui/dom.js";
import { patch } from "../ui/patch.js";
import { said, speaker } from "./chat.js";
import { lobby } from "./lobby.js";
import { drawNotice, news, notice } from "./notices.js";
import { calm, nudge } from "./nudge.js";
import { openPanel } from "./panel.js";
import { wanted } from "./people.js";

/** @import {About, TableView} from "../api/schema.d.ts" */
/**
 * @typedef {object} Page
 * @property {string} id
 * @property {import("../board/board.js").Board} board
 * @property {HTMLElement} lobby Shown in place of the board while seats are filling.
 * @property {HTMLElement} notices A strip over the board.
 * @property {HTMLElement} tools
 * @property {(action: string) => Promise<void>} send
 * @property {(view: TableView) => unknown} accept
 */

const PASSING = 5000;
const LAST_SECONDS = 10;

export class Company {
  /** @type {TableView | undefined} */
  view;
  /** @type {import("./people.js").Part | undefined} */
  waiting;
  /** @type {ReturnType<typeof openPanel> | undefined} */
  panel;
  unread = 0;
  closed = new AbortController();
  /** The latest game that the board has shown all there is of. */
  gameShown = 0;
  /** @type {number | undefined} */
  clock;
  standing = h("div", { class: "family-notice", role: "status" });
  passing = h("div", { class: "family-passing", "aria-hidden": true });
  badge = h("span", { class: "unread", "aria-hidden": true });
  button = tool("chat", "Talk", () => this.openPanel("Talk"));

  /**
   * @param {Page} page
   * @param {About} about
   */
  constructor(page, about) {
    this.page = page;
    /** @param {Promise<TableView>} answer */
    const shown = (answer) =>
      answer.then(
        (view) => (page.accept(view), true),
        (error) => (toast(error), false),
      );
    const path = /** @type {const} */ (`api/tables/${page.id}`);
    /** @type {import("./people.js").Table} */
    this.table = {
      id: page.id,
      path,
      about,
      send: (action) => page.send(action).catch(toast),
      say: (text, onWait) =>
        shown(api.send(`${path}/chat`, { text }, { onWait, signal: this.closed.signal })),
      show: shown,
    };
    page.notices.append(this.standing);
    page.board.news.append(this.passing);
    this.button.classList.add("family-button");
    this.button.append(this.badge);
    page.tools.append(this.button);
    page.board.addMenuItem("Seats and invitations", () => this.openPanel("Seats"), "people");
    this.showUnread(0);
  }

  /** @param {TableView} view */
  update(view) {
    const before = this.view;
    this.view = view;
    this.showLobby(view);
    this.panel?.update(view);
    this.showNotice(view);
    if (before) this.tell(before, view);
    if (before?.version !== view.version || before?.settings.clock !== view.settings.clock)
      this.watchTheClock(view);
  }

  /** @param {TableView} view */
  settled(view) {
    this.gameShown = view.game_number;
    this.showNotice(view);
  }

  /** @param {TableView} view */
  showNotice(view) {
    const shown = this.waiting
      ? undefined
      : notice(this.table, view, this.gameShown === view.game_number);
    patch(this.standing, shown && drawNotice(shown));
  }

  close() {
    calm();
    this.closed.abort();
    clearTimeout(this.clock);
    this.panel?.dialog.close();
    for (const element of [this.standing, this.passing, this.button, this.waiting?.element])
      element?.remove();
  }

  /** @param {TableView} view */
  watchTheClock({ settings: { clock = 0 }, seat, turn }) {
    clearTimeout(this.clock);
    if (clock <= LAST_SECONDS || !seat || turn !== seat) return;
    const warning = "In ten seconds a bot will make this move for you.";
    this.clock = setTimeout(() => this.mention(warning, warning), (clock - LAST_SECONDS) * 1000);
  }

  /** @param {TableView} view */
  showLobby(view) {
    if (view.status !== "waiting") {
      this.waiting?.element.remove();
      this.waiting = undefined;
      return;
    }
    if (!this.waiting) fill(this.page.lobby, (this.waiting = lobby(this.table)).element);
    this.waiting.update(view);
  }

  /**
   * @param {TableView} before
   * @param {TableView} view
   */
  tell(before, view) {
    for (const words of news(before, view)) this.mention(words, words);
    const heard = before.chat.at(-1)?.number ?? 0;
    for (const line of view.chat.filter((line) => line.number > heard)) {
      const spoken = `${speaker(line)} says: ${line.text}`;
      if (
        this.panel?.dialog.querySelector(".chat-lines") ||
        (this.waiting && line.seat === view.seat)
      )
        announce(spoken);
      else this.mention(said(line), spoken);
      if (!this.panel && !this.waiting && line.seat !== view.seat) this.showUnread(this.unread + 1);
    }
    if (!wanted(view)) calm();
    else if (view.version !== before.version && wanted(view) !== wanted(before))
      nudge(wanted(view));
  }

  /**
   * @param {import("../ui/dom.js").Child} content
   * @param {string} spoken
   */
  mention(content, spoken) {
    if (this.waiting) return toast(spoken);
    announce(spoken);
    const note = h("p", null, h("span", null, content));
    fill(this.passing, note);
    setTimeout(() => note.remove(), PASSING + 30 * spoken.length);
  }

  /** @param {number} unread */
  showUnread(unread) {
    this.unread = unread;
    this.badge.textContent = unread ? String(unread) : "";
    this.button.setAttribute("aria-label", `Talk and seats${unread ? `, ${unread} new` : ""}`);
  }

  /** @param {string} tab */
  openPanel(tab) {
    if (!this.view) return;
    if (tab === "Talk") this.showUnread(0);
    const panel = (this.panel = openPanel(this.table, this.view, tab));
    panel.dialog.addEventListener("close", () => this.panel === panel && (this.panel = undefined));
  }
}
