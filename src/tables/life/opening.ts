import type { Strength } from "../../engine/computer.ts";
import type { Game } from "../../engine/game.ts";
import type { Options } from "../../engine/options.ts";
import { seedHash, tableRandom } from "../../engine/random.ts";
import { done, type Result, refuse } from "../../engine/result.ts";
import { smallPrint } from "../../engine/text.ts";
import type { Change } from "../change.ts";
import { isSlow } from "../clocks/durations.ts";
import { isAsleep } from "../clocks/waits.ts";
import { narrate } from "../log.ts";
import type { Person } from "../people/profile.ts";
import { offsetMinutes } from "../people/time-zones.ts";
import { type Hosted, userIdsAt } from "../seating.ts";
import type { Player } from "../table.ts";
import {
  computersAt,
  join,
  reserveSeats,
  seatComputers,
  setOptions,
  setStrength,
  unclaimed,
} from "./lobby.ts";

/** What a new table is to be. */
export interface Plan {
  readonly game: Game;
  readonly options: Options;
  readonly turnMs: number | null;
  readonly computers: number;
  readonly strength: Strength;
  readonly guestIds: readonly string[];
  /** The guests to ping: those who are not in their quiet hours. */
  readonly wakingIds: readonly string[];
}

export function rematchOf(
  { table, game }: Hosted,
  hostId: string,
  now: number,
): Plan {
  const computers = computersAt(table);
  const guestIds = userIdsAt(table).filter((userId) => userId !== hostId);
  const room = game.lobby.maxSeats - 1;
  return {
    game,
    options: table.options,
    turnMs: table.turnMs,
    computers: Math.min(computers.length, Math.max(0, room - guestIds.length)),
    strength: computers[0] ?? "normal",
    guestIds: guestIds.slice(0, room),
    wakingIds: table.players.flatMap((player) =>
      player.userId !== null &&
      player.userId !== hostId &&
      !isAsleep(table, player, now)
        ? player.userId
        : [],
    ),
  };
}

/** Fills an empty lobby from a plan. */
export function furnish(
  change: Change,
  plan: Plan,
  host: Person,
): Result<null> {
  const steps = [
    join(change, host),
    setOptions(change, plan.options),
    reserveSeats(change, plan.guestIds),
    seatComputers(change, plan.computers),
    setStrength(change, plan.strength),
  ];
  return steps.find((step) => !step.ok) ?? done;
}

export function postLobby(
  change: Change,
  userIds: readonly string[],
  roleId: string | null,
): void {
  const story = [`A table opens for **${change.game.name}**.`];
  change.post({
    kind: "table",
    story,
    fresh: true,
    invite: { userIds: [...userIds], roleId },
  });
  change.showing = "nothing";
}

/** East to west, so that each player tends to wake up to their turn. */
function followingTheSun(players: readonly Player[], now: number): Player[] {
  const offset = ({ habits }: Player): number =>
    habits.zone ? offsetMinutes(habits.zone, now) : -1440;
  return players.toSorted((a, b) => offset(b) - offset(a));
}

export function startGame(change: Change): Result<null> {
  const { table, game, now } = change;
  const { minSeats } = game.lobby;
  if (table.players.length < minSeats) {
    return refuse(
      `${game.name} needs at least ${minSeats} players. Wait for a friend, or add a computer.`,
    );
  }
  if (unclaimed(table).length > 0) {
    return refuse(
      "A reserved seat is still empty. Wait for its player, or free it under **Seats**.",
    );
  }
  if (isSlow(table.turnMs)) table.players = followingTheSun(table.players, now);
  const random = tableRandom(table.seed, 0);
  const characters = table.players.map(({ character }) => character);
  const { state, events } = game.rules.setup(table.options, characters, random);
  table.play = {
    format: game.rules.format,
    state,
    drawn: random.drawn,
    position: 0,
    recent: null,
  };
  table.status = "playing";
  table.reserved = [];
  table.barred = [];
  table.creditedTo = now;
  change.log({ kind: "start", events: [...events] });
  change.story.push(...narrate(game, events, null));
  change.tell(
    smallPrint(
      `Every shuffle and roll is already sealed, under the hash ${seedHash(table.seed)}`,
    ),
  );
  change.show("fresh");
  return done;
}
