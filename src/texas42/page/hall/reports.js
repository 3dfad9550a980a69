/** A table's reports that the server has not answered yet. */

import { api, newId } from "../api/api.js";
import { keptOutbox } from "../api/outbox.js";
import { recallText, rememberText } from "../ui/storage.js";

/** @import {HallMatch, TableReport} from "../api/schema.d.ts" */
/** @typedef {{event: string, table: number, key: string}} Card */
/** @typedef {{event: string, table: number, change: TableReport, said: string, refused?: string}} Waiting */

const PHONE = "hall-phone";

export const reports = keptOutbox("hall-outbox", (/** @type {Waiting} */ waiting, onWait) =>
  api.send(`api/tournaments/${waiting.event}/tables/${waiting.table}/reports`, waiting.change, {
    onWait,
    asNobody: true,
  }),
);

/** @param {Card} card */
export const waitingAt = ({ event, table }) =>
  reports.all().filter((each) => each.event === event && each.table === table);

/**
 * @param {Card} card
 * @param {Pick<TableReport, "match" | "games" | "called">} result
 * @param {string} said How to show it while it waits.
 */
export function report(card, result, said) {
  const { event, table, key } = card;
  const phone = recallText(PHONE) ?? newId();
  rememberText(PHONE, phone);
  for (const { change, refused } of waitingAt(card))
    if (refused && change.match === result.match) reports.drop(change.id);
  reports.put({ event, table, said, change: { id: newId(), key, phone, ...result } });
}

/**
 * The match with the games that this phone has yet to get through, so that the next follows them.
 * @type {(card: Card, match: HallMatch) => HallMatch}
 */
export function asReported(card, match) {
  const unsent = waitingAt(card).filter((it) => !it.refused && it.change.match === match.id);
  const games = unsent.at(-1)?.change.games;
  return games ? { ...match, games, winner: null, forfeit: [] } : match;
}
