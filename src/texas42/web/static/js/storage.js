/** Small values that this browser remembers, or this page alone where storage is barred. */

/** @type {Map<string, string | null>} */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {string | null}
 */
export function recallText(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`texas42.${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} text Null forgets it.
 */
export function rememberText(key, text) {
  try {
    if (text === null) localStorage.removeItem(`texas42.${key}`);
    else localStorage.setItem(`texas42.${key}`, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  try {
    return JSON.parse(recallText(key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Anything JSON can hold; null forgets it.
 */
export function remember(key, value) {
  rememberText(key, value === null ? null : JSON.stringify(value));
}
