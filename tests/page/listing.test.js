import assert from "node:assert/strict";
import { test } from "node:test";

import { company, standing } from "../../src/texas42/page/games/listing.js";

const game = {
  seat: "S",
  status: "playing",
  score: { NS: 7, EW: 4 },
  winner: null,
  names: { N: "Nan", E: "Ed", S: "Sue", W: null },
};

test("a score is told from the player's side", () => {
  assert.equal(standing({ ...game, seat: "E" }), "We 4, they 7");
  assert.equal(standing({ ...game, winner: "NS" }), "Won 7 to 4");
  assert.equal(standing({ ...game, winner: "NS", seat: "W" }), "Lost 4 to 7");
});

test("a watcher neither wins nor loses", () => {
  assert.equal(standing({ ...game, winner: "NS", seat: null }), "Nan and Sue 7, Ed and West 4");
});

test("a game goes by its title, or else by the other people in it", () => {
  assert.equal(company({ ...game, title: "Sunday" }), "Sunday");
  assert.equal(company(game), "With Nan and Ed");
  assert.equal(company({ ...game, solo: true }), "With bots");
});
