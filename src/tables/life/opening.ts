import type { Strength } from "../../engine/computer.ts";
import type { Game } from "../../engine/game.ts";
import type { Options } from "../../engine/options.ts";
import { seedHash, tableRandom } from "../../engine/random.ts";
import { done, type Result, refuse } from "../../engine/result.ts";
import { smallPrint } from "../../engine/text.ts";
import type { Change } from "../change.ts";
import { isSlow } from "../clocks/durations.ts";
import { awakeAt } from "../clocks/quiet-hours.ts";
import { quietHoursAt } from "../clocks/waits.ts";
import { narrate } from "../log.ts";
import type { Person } from "../people/profile.ts";
import { offsetMinutes } from "../people/time-zones.ts";
import type { Hosted } from "../seating.ts";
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
  /** People to keep seats for, and when each may be pinged. */
  readonly guests: readonly {
    readonly userId: string;
    readonly awakeAt: number;
  }[];
}

export function rematchOf(
  { table, game }: Hosted,
  hostId: string,
  now: number,
): Plan {
  const computers = computersAt(table);
  const guests = table.players.flatMap((player) =>
    player.userId === null || player.userId === hostId
      ? []
      : {
          userId: player.userId,
          awakeAt: awakeAt(now, quietHoursAt(table, player)),
        },
  );
  const room = game.lobby.maxSeats - 1;
  return {
    game,
    options: table.options,
    turnMs: table.turnMs,
    computers: Math.min(computers.length, Math.max(0, room - guests.length)),
    strength: computers[0] ?? "normal",
    guests: guests.slice(0, room),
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
    reserveSeats(
      change,
      plan.guests.map(({ userId }) => userId),
    ),
    seatComputers(change, plan.computers),
    setStrength(change, plan.strength),
  ];
  return steps.find((step) => !step.ok) ?? done;
}

/** Pings `userIds` and the guests who are awake. The other guests are called when they are up. */
export function postLobby(
  change: Change,
  { guests }: Plan,
  userIds: readonly string[],
  roleId: string | null,
): void {
  const invite = {
    userIds: [...userIds],
    roleId: guests.length > 0 ? null : roleId,
  };
  for (const { userId, awakeAt: until } of guests) {
    if (until <= change.now) invite.userIds.push(userId);
    else
      change.table.heldNotices.push({
        until,
        notice: {
          kind: "notice",
          text: `A seat is kept for you at a rematch of **${change.game.name}**.`,
          userId,
          route: "channel",
          about: { kind: "lobby" },
        },
      });
  }
  const story = [`A table opens for **${change.game.name}**.`];
  change.post({
    kind: "table",
    story,
    fresh: true,
    invite,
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
