import assert from "node:assert/strict";
import { test } from "node:test";

import { faultIn } from "../../src/texas42/page/hand/fault.js";

test("the word is found past an emoji and a word processor's line break", () => {
  const text = "Our hand\u2028Contract: N 31\nPlay: 😀 4-4 4-4 4-1";
  const { start, end, before, after } = faultIn(text, { line: 3, column: 13, word: "4-4" });
  assert.deepEqual([start, end], [text.lastIndexOf("4-4"), text.length - 4]);
  assert.deepEqual([before, after], ["Play: 😀 4-4 ", " 4-1"]);
});

test("a fault in no one word is the whole line, shown only in part if it is long", () => {
  const text = `Shaker: N\n${"x".repeat(100)}\nBids: 30`;
  const { start, end, after } = faultIn(text, { line: 2, column: null, word: null });
  assert.deepEqual([start, end, after], [10, 110, `${"x".repeat(60)}…`]);
});
