/** Building elements. Strings always become text, never markup. */

import { addressOf } from "./address.js";

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/**
 * Attributes by name. `onclick` and the like add listeners; `style` is an object of CSS properties;
 * `class` may be a list with gaps. False, null and undefined leave an attribute out, except that
 * `aria-*` attributes are given "true" or "false".
 * @typedef {Record<string, any>} Attributes
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | null} [attributes]
 * @param {...Child} children
 */
export function h(tag, attributes, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | null} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} text For screen readers only. */
export const unseen = (text) => h("span", { class: "sr-only" }, text);

/**
 * Replace all that is in an element.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...nodesOf(children));
}

/** @param {Child[]} children */
export function nodesOf(children) {
  return /** @type {Leaf[]} */ (children.flat(3))
    .filter((leaf) => leaf || leaf === 0)
    .map((leaf) => (leaf instanceof Node ? leaf : new Text(String(leaf))));
}

/** @type {WeakMap<Node, Attributes>} What each element was last drawn with. */
export const drawnWith = new WeakMap();

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes | null | undefined} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  if (children.length) fill(element, ...children);
  dress(element, attributes ?? {});
  return element;
}

/**
 * Change whatever differs from the attributes that the element was last drawn with. What a person
 * or other code has done to the rest is left alone.
 * @param {HTMLElement | SVGElement} element
 * @param {Attributes} attributes
 */
export function dress(element, attributes) {
  const before = drawnWith.get(element);
  drawnWith.set(element, attributes);
  for (const name in before ? { ...before, ...attributes } : attributes) {
    const [was, value] = [before?.[name], attributes[name]];
    if (value === was) continue;
    if (name.startsWith("on")) {
      if (was) element.removeEventListener(name.slice(2), was);
      if (value) element.addEventListener(name.slice(2), value);
    } else if (name === "class") {
      const [old, now] = [classesOf(was), classesOf(value)];
      if (old.join() === now.join()) continue;
      element.classList.remove(...old);
      element.classList.add(...now);
    } else if (name === "style") {
      for (const property in { ...was, ...value })
        element.style.setProperty(property, value?.[property] ?? "");
    } else if (name === "href" && value && element.matches("a")) {
      element.setAttribute(name, addressOf(value));
    } else if (name === "value" && element.matches("select, textarea")) {
      Object.assign(element, { value: value ?? "" });
    } else {
      const aria = name.startsWith("aria-");
      if (value == null || (value === false && !aria)) element.removeAttribute(name);
      else element.setAttribute(name, value === true && !aria ? "" : String(value));
      // Once somebody has typed or ticked, an input no longer follows these two attributes.
      if (before && element instanceof HTMLInputElement) {
        if (name === "value") element.value = value ?? "";
        if (name === "checked") element.checked = Boolean(value);
      }
    }
  }
}

/** @type {(given: unknown) => string[]} */
export const classesOf = (given) => [given].flat().filter(Boolean).join(" ").match(/\S+/g) ?? [];

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/**
 * Load each sheet once, by a name such as "board/felt". Await it before drawing, so that
 * nothing shows unstyled.
 * @param {...string} names
 */
export function styles(...names) {
  for (const name of names.filter((name) => !sheets.has(name))) {
    const loaded = new Promise((onload, reject) => {
      const onerror = () => {
        sheets.delete(name);
        reject(new Error("Part of this page did not arrive. Check the connection and try again."));
      };
      const href = new URL(`../${name}.css`, import.meta.url).href;
      document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
    });
    sheets.set(name, loaded);
  }
  return Promise.all(names.map((name) => sheets.get(name)));
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
