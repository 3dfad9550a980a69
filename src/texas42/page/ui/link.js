/** A link for another device: as a QR code, to copy, and to send. */

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { copyText } from "./share.js";

/** @import {Link} from "../api/schema.d.ts" */

/**
 * @param {Omit<Link, "expires_in">} made
 * @param {string} how A sentence on what to do with it.
 * @param {...import("./dom.js").Child} more
 */
export function linkCard({ link, qr, reach }, how, ...more) {
  const share = () => navigator.share({ title: "Texas 42", url: link }).catch(() => {});
  return h(
    "div",
    { class: "link-card" },
    reachNotice(reach),
    h("img", { src: qr, alt: "QR code for the link", width: 168, height: 168 }),
    h(
      "div",
      { class: "stack tight" },
      h("p", null, how),
      h("input", { readonly: true, value: link, "aria-label": "The link", onfocus: selectAll }),
      h(
        "div",
        { class: "row" },
        "share" in navigator && h("button", { onclick: share }, "Send the link"),
        h("button", { onclick: () => copyText(link) }, icon("copy"), "Copy the link"),
      ),
      ...more,
    ),
  );
}

/** @param {Link["reach"]} reach */
export const reachNotice = (reach) =>
  reach === "this-computer" &&
  h(
    "p",
    { class: "notice" },
    "For now this link works only on this computer. To let in phones on your Wi-Fi, stop Texas 42 and start it with ",
    h("code", null, "texas42 --lan"),
    ". Your games will be kept.",
  );

/** @param {FocusEvent} event */
function selectAll({ target }) {
  if (target instanceof HTMLInputElement) target.select();
}
