import assert from "node:assert/strict";
import { test } from "node:test";

import { layoutFor, leastToLose } from "../../src/texas42/page/board/fit.js";

test("the room's shape names the layout", () => {
  const rooms = {
    upright: ["320x568", "820x1180", "360x280", "700x600"],
    sideways: ["568x320", "844x390", "1400x500"],
    wide: ["1180x820", "800x730", "1024x560"],
  };
  for (const [layout, sizes] of Object.entries(rooms))
    for (const size of sizes) assert.equal(layoutFor(...size.split("x").map(Number)), layout, size);
});

test("things give way in order, and none that need not", () => {
  const saves = { backs: 10, tracker: 0, tools: 40, type: 30 };
  const losing = (short) =>
    leastToLose(
      Object.keys(saves),
      (without) => without.reduce((sum, thing) => sum + saves[thing], 0) >= short,
    ).join(" ");
  assert.deepEqual([0, 10, 30, 45, 60, 99].map(losing), [
    "",
    "backs",
    "tools",
    "backs tools",
    "tools type",
    "backs tracker tools type",
  ]);
});
