/** What anybody may see of an event. Looking makes no player. */

import { exchange } from "../api/api.js";
import { Live } from "./live.js";

/** @type {(id: string, every: number) => Promise<Live<import("../api/schema.d.ts").HallBoard>>} */
export async function liveBoard(id, every) {
  const path = /** @type {const} */ (`api/tournaments/${encodeURIComponent(id)}/board`);
  const ask = (/** @type {number} */ version) =>
    exchange("get", `${path}?unless=${version}`, undefined, null, PATIENCE);
  return new Live(await exchange("get", path, undefined, null), ask, every);
}

/** In milliseconds. On a hall's Wi-Fi a lost request is better asked again than waited for. */
export const PATIENCE = 10_000;
