/**
 * A scene as it stood after some number of its events. Nothing here is a rule of the game: it only
 * adds up what the events say.
 */

/** @import {Scene as BareScene, Seat, Side, TableSeat, TableView} from "../api/schema.d.ts" */

/**
 * @typedef {object} Dressing
 * @property {Record<string, Partial<TableSeat>>} [seats]
 * @property {boolean} [onlooker] Call the bottom seat by its name instead of "You".
 * @property {TableView} [present] Those who sit there now, if the hand is over.
 * @property {Aid[]} [withheld] What has been taken out, for the player to work out himself.
 */
/** @typedef {"legal" | "led" | "trumps" | "count" | "points"} Aid */
/**
 * What the board shows. At a live table it has the rest of the table's view as well.
 * @typedef {BareScene & Partial<Omit<TableView, keyof BareScene | "seats">> & Dressing} Scene
 */
/** @typedef {BareScene["events"][number]} SceneEvent */
/** @typedef {ReturnType<typeof momentOf>} Moment */

/** @type {Seat[]} */
export const SEATS = ["N", "E", "S", "W"];

/** @type {Record<string, string>} */
export const COMPASS = { N: "North", E: "East", S: "South", W: "West" };
export const PLACES = ["bottom", "left", "top", "right"];

/** @type {(seat: Seat) => Side} */
export const sideOf = (seat) => ("NS".includes(seat) ? "NS" : "EW");

/**
 * The seats at the bottom, left, top and right of the table.
 * @param {Pick<Scene, "seat">} scene
 */
export function seatsAround(scene) {
  const first = SEATS.indexOf(scene.seat ?? "S");
  return PLACES.map((_, turns) => SEATS[(first + turns) % 4]);
}

/**
 * The viewer's side, then the other.
 * @param {Pick<Scene, "seat">} scene
 */
export const sidesOf = (scene) => seatsAround(scene).slice(0, 2).map(sideOf);

/** @type {(scene: Scene, aid: Aid) => boolean} */
export const isWithheld = (scene, aid) => Boolean(scene.withheld?.includes(aid));

/**
 * Whether a new game has been asked for, while the hand that ended the last is still on the table.
 * @param {Scene} scene
 */
export const isRematch = (scene) => scene.hand_number === 0 && Boolean(scene.last_game);

/** @param {Scene} scene */
export const winnerOf = (scene) => (isRematch(scene) ? scene.last_game?.winner : scene.winner);

/**
 * @template {SceneEvent["type"]} Type
 * @param {SceneEvent[]} events
 * @param {...Type} types
 */
export function eventsOf(events, ...types) {
  const found = events.filter((event) => types.some((type) => type === event.type));
  return /** @type {Extract<SceneEvent, {type: Type}>[]} */ (found);
}

/**
 * Whose event it is. The end of a hand is nobody's.
 * @param {SceneEvent} event
 */
export const seatOf = (event) => ("seat" in event ? event.seat : undefined);

/**
 * @param {SceneEvent[]} events
 * @param {Seat | null} seat
 */
function playsBy(events, seat) {
  return eventsOf(events, "play")
    .filter((e) => e.seat === seat)
    .map((e) => e.action);
}

/**
 * The same for all scenes of one deal.
 * @param {Scene} scene
 */
export function dealOf(scene) {
  const dealt = [...scene.hand, ...playsBy(scene.events, scene.seat)].sort();
  return [scene.id, scene.game_number, scene.hand_number, scene.seat, scene.shaker, dealt].join();
}

/**
 * @param {Scene} scene
 * @param {number} shown How many events have been shown.
 * @param {boolean} gathered Whether a trick that has just ended has been taken in.
 */
export function momentOf(scene, shown, gathered) {
  const past = scene.events.slice(0, shown);
  const future = scene.events.slice(shown);
  const latest = !future.length;
  const over = latest && scene.phase === "over";

  const tricks = eventsOf(past, "trick");
  const last = tricks.at(-1);
  const playsSince = eventsOf(past, "play").filter((play) => play.n > (last?.n ?? 0));
  const finished = last && !playsSince.length && !gathered ? last : null;
  const declared = eventsOf(past, "declare").length > 0;
  const high = eventsOf(past, "bid")
    .filter((bid) => bid.action !== "pass")
    .at(-1);

  const score = { ...scene.score_before };
  if (over && scene.result)
    for (const side of sidesOf(scene)) score[side] += scene.result.marks[side];

  return {
    scene,
    over,
    declared,
    /** False where only tricks matter, as in Nel-O. */
    forPoints: !declared || Boolean(scene.needs),
    turn: latest ? scene.turn : finished ? null : (past.at(-1)?.turn ?? null),
    bids: Object.fromEntries(eventsOf(past, "bid").map((bid) => [bid.seat, bid])),
    bidder: declared || latest ? scene.bidder : (high?.seat ?? null),
    bid: declared || latest ? scene.bid_spoken : (high?.spoken ?? null),
    trumps: declared ? scene.trumps : [],
    sittingOut: declared ? scene.sitting_out : null,
    /** The plays lying in the middle of the table. */
    trick: finished ? eventsOf(past, "play").slice(-finished.plays.length) : playsSince,
    /** The trick in the middle, if it is complete. */
    finished,
    tricks,
    /** The dominoes played so far. */
    gone: eventsOf(past, "play").map((play) => play.action),
    taken: eventsOf(past, "trick", "lay-down").at(-1)?.taken ?? { NS: 0, EW: 0 },
    needs: latest ? scene.needs : (eventsOf(past, "declare", "trick").at(-1)?.needs ?? null),
    score,
    hand: [...scene.hand, ...playsBy(future, scene.seat)],
    /** @type {(seat: Seat) => number} */
    holding: (seat) => scene.holding[seat] + playsBy(future, seat).length,
    /** @type {(seat: Seat) => string[] | undefined} */
    openHand: (seat) => {
      const { dealt, left } = scene.shown[seat] ?? {};
      const held = left && [...left, ...playsBy(future, seat)];
      return dealt?.filter((name) => held.includes(name));
    },
  };
}
