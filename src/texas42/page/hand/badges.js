/** A letter or two for each player, to mark whose a domino is. */

/**
 * An initial, and where players share one, a second letter that tells them apart: the start of a
 * second name if it will do, or else the earliest that will. Namesakes are numbered.
 * @param {string[]} names
 */
export function badgesFor(names) {
  const spelt = names.map((name) => {
    const [first, ...others] = name.trim().split(/\s+/);
    const [initial = "", ...rest] = first;
    const initials = others.map(([letter]) => letter.toUpperCase());
    return [initial.toUpperCase(), ...initials, ...rest, ...others.join("")];
  });
  return spelt.map((letters) => {
    const [initial] = letters;
    const alike = spelt.filter((other) => other[0] === initial);
    if (alike.length === 1) return initial;
    const differ = (/** @type {number} */ at) =>
      new Set(alike.map((other) => other[at]?.toLowerCase())).size === alike.length;
    const longest = Math.max(...alike.map((other) => other.length));
    const at = [...Array(longest).keys()].find(differ);
    return initial + (at ? (letters[at] ?? "") : alike.indexOf(letters) + 1);
  });
}
