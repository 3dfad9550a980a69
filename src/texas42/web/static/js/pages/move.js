/** Moving a player, with their games and progress, to another device: offering, and arriving. */

import { api, knownToken, setToken } from "../api.js";
import { fill, h, styles } from "../dom.js";
import { linkCard } from "../family/link.js";
import { go, setTitle, showTrouble } from "../router.js";

const THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];

/** @param {HTMLElement} root */
export async function show(root) {
  const [code, flag] = location.hash.slice(1).split("&");
  history.replaceState(null, "", location.pathname);
  if (!code) await offer(root);
  else if (flag === "home" && THIS_COMPUTER.includes(location.hostname)) await comeHome(code);
  else askFirst(root, code);
  const reload = () => location.reload();
  addEventListener("hashchange", reload);
  return () => removeEventListener("hashchange", reload);
}

/** @param {string} code */
async function arrive(code) {
  const stranger = !knownToken();
  const { token } = await api.post("/api/moves/arrive", { code });
  if (stranger) setToken(null);
  setToken(token);
  go("/", { replace: true });
}

/**
 * The link that the `texas42` command opens. Opened a second time, it just goes to the front page.
 * @param {string} code
 */
async function comeHome(code) {
  const known = knownToken();
  try {
    await arrive(code);
  } catch (error) {
    if (!known) throw error;
    go("/", { replace: true });
  }
}

/**
 * Even on a new device, since an app that previews a link would otherwise use it up.
 * @param {HTMLElement} root
 * @param {string} code
 */
function askFirst(root, code) {
  setTitle("Bring your games here");
  const onclick = () => arrive(code).catch((error) => showTrouble(root, error));
  fill(
    root,
    h("h1", null, "Bring your games here?"),
    h(
      "p",
      null,
      `This device will have the seat, games and progress from your other one${knownToken() ? ", in place of its own" : ""}.`,
    ),
    h("p", { class: "muted" }, "Go on only if you made this link yourself."),
    h(
      "div",
      { class: "row" },
      h("button", { class: "primary big", onclick }, "Bring them here"),
      h("a", { class: "button big", href: "/" }, "Not now"),
    ),
  );
}

/** @param {HTMLElement} root */
async function offer(root) {
  setTitle("Move to another device");
  await styles("family");
  const place = h("div", { class: "stack" });
  const fault = h("p", { class: "error", role: "alert" });
  const make = async () => {
    try {
      const link = await api.post("/api/moves");
      fill(
        place,
        linkCard(link, "Point the other device’s camera at this, or open the link on it."),
      );
      fill(button, "Make a new link");
      button.classList.remove("primary");
      fill(fault);
    } catch (error) {
      fill(fault, /** @type {Error} */ (error).message);
    }
  };
  const button = h("button", { class: "primary", onclick: make }, "Show my link");
  fill(
    root,
    h("h1", null, "Move to another device"),
    h(
      "p",
      null,
      "Take your seat, your games and your progress to another phone, tablet or computer. This one goes on working too.",
    ),
    h(
      "p",
      { class: "notice" },
      "Keep the link to yourself: whoever opens it plays as you. It works once, within ten minutes.",
    ),
    place,
    fault,
    h("div", { class: "row" }, button),
  );
}
