/** Where a refusal points in the text of a record. */

const LINE_BREAK = /[\n\v\x85\u2028\u2029]/;
const ROUND_ABOUT = 60;

/**
 * The word's place in the text, or the whole line's, and as much of that line as is worth showing.
 * @param {string} text As a text box holds it, with one character at the end of each line.
 * @param {{line: number | null, column: number | null, word: string | null}} refusal
 */
export function faultIn(text, { line, column, word }) {
  const lines = text.split(LINE_BREAK, line ?? 1);
  const typed = lines.pop() ?? "";
  const first = lines.reduce((sum, each) => sum + each.length + 1, 0);
  const before = [...typed].slice(0, (column ?? 1) - 1);
  const start = before.join("").length;
  const end = word ? start + word.length : typed.length;
  const after = [...typed.slice(word ? end : 0)];
  return {
    start: first + start,
    end: first + end,
    before: (before.length > ROUND_ABOUT ? "…" : "") + before.slice(-ROUND_ABOUT).join(""),
    word: word ?? "",
    after: after.slice(0, ROUND_ABOUT).join("") + (after.length > ROUND_ABOUT ? "…" : ""),
  };
}
