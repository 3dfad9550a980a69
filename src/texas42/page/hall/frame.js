/** What the hall's pages share: the way back at the top, and the main button at the foot. */

import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @import {Child} from "../ui/dom.js" */

/** @type {(href: string, label: string) => HTMLElement} */
export const backTo = (href, label) =>
  h("a", { class: "button quiet hall-back no-print", href }, icon("back"), label);

/** @type {(fault: Child, ...buttons: Child[]) => HTMLElement} */
export const footBar = (fault, ...buttons) =>
  h(
    "div",
    { class: "hall-foot no-print" },
    h("p", { class: "error", role: "alert" }, fault),
    h("div", { class: "hall-next" }, ...buttons),
  );

/** @type {(href: string, label: string, about?: string, target?: string) => HTMLElement} */
export const linkOption = (href, label, about, target) =>
  h(
    "a",
    { class: "button hall-option", href, target },
    h("b", null, label),
    about && [" ", h("small", null, about)],
  );
