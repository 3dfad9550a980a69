import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { filled } from "../../src/texas42/page/board/words.js";

const shared = new URL("../scenes/placeholders.json", import.meta.url);
const { names, cases } = JSON.parse(readFileSync(shared, "utf8"));
const seats = Object.fromEntries(Object.entries(names).map(([seat, name]) => [seat, { name }]));

test("names are put in as in the terminal, and stay text", () => {
  for (const { seat, says, reads } of cases) assert.equal(filled({ seat, seats }, says), reads);
});

test("the viewer comes first of two partners, and an onlooker is not called You", () => {
  const scene = { seat: "S", seats: { S: { name: "Ann" } } };
  const says = "{N+S} win. {S's} lead. {NS} score.";
  assert.equal(filled(scene, says), "You and North win. Your lead. We score.");
  assert.equal(
    filled({ ...scene, onlooker: true }, says),
    "Ann and North win. Ann’s lead. Ann and North score.",
  );
});
