import assert from "node:assert/strict";
import { test } from "node:test";

import { badgesFor } from "../../src/texas42/page/hand/badges.js";

test("players who share an initial have different badges", () => {
  const cases = {
    "North,East,South,West": "N,E,S,W",
    "Mom,Mary,Mike,dad": "Mo,Ma,Mi,D",
    "Mary,Mark,Ann,Anna": "My,Mk,A,Aa",
    "Uncle Bo,Uncle Al,Sue,sue": "UB,UA,S1,S2",
    "🐴 Ed,🐴 Jo,Émile,Zed": "🐴E,🐴J,É,Z",
  };
  for (const [names, badges] of Object.entries(cases))
    assert.equal(badgesFor(names.split(",")).join(), badges);
});
