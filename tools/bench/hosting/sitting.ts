import type { Channel, Message, Person } from "../../../demo/discord/index.ts";
import { awaitedAmong } from "../../../src/engine/decision.ts";
import {
  quickRandom,
  type Random,
  shuffled,
  tableRandom,
} from "../../../src/engine/random.ts";
import { required } from "../../../src/engine/result.ts";
import { maySee } from "../../../src/engine/rules.ts";
import type { Picks } from "../../../src/engine/steps.ts";
import { randomWalk } from "../../../src/engine/walk.ts";
import { GAMES } from "../../../src/games/index.ts";
import { PackedPickStore } from "../../../src/store/packed-picks.ts";

import {
  type Question,
  questionsFor,
} from "../../../src/tables/model/questions.ts";
import {
  gameInPlay,
  type LoadedTable,
} from "../../../src/tables/model/seats.ts";
import { systemClock } from "../../../src/tables/runtime/clock.ts";
import { PickPacker } from "../../../src/tables/runtime/pick-packer.ts";
import { readSnapshot } from "../../../src/tables/runtime/snapshot.ts";
import { customId } from "../../../test/harness/custom-ids.ts";
import type { Venue } from "./venue.ts";

const SETUPS = [
  { game: "guillotines", level: 4, cheating: true },
  { game: "football", quick: true },
];
const WALKS = 4;
const IN_EVERY_RELEASE = { id: true, liveChannelId: true, data: true };

export interface Move {
  readonly person: Person;
  readonly decisionId: string;
  readonly picks: Picks;
  /** The table waits for it. */
  readonly awaited: boolean;
  /** It changes who is awaited. */
  readonly handsOff: boolean;
  readonly endsGame: boolean;
}

function waitingFor(
  { table, game: { rules } }: LoadedTable,
  state: unknown,
): string {
  return [...table.players.keys()]
    .map(
      (seat) =>
        awaitedAmong(rules.decisions(rules.view(state, seat)))?.decisionGroup,
    )
    .join();
}

/**
 * Four people at a table. They read their moves off the saved game, so that the only
 * interaction that the bot sees for a move is its click.
 */
export class Seated {
  tableId = "";
  readonly #channel: Channel;
  readonly #people: Person[];
  readonly #panels = new Map<Person, Message>();
  readonly #random: Random;

  /** Each has a server of its own. The same number plays the same game. */
  constructor(
    private readonly venue: Venue,
    private readonly number: number,
  ) {
    const guild = venue.discord.addGuild();
    this.#channel = guild.addChannel();
    this.#people = ["Ann", "Bob", "Cat", "Dan"].map((name) =>
      guild.addMember(name),
    );
    this.#random = quickRandom(number);
  }

  /** Changes whenever the table's message is posted or edited. */
  get publicWords(): string {
    const last = this.#channel.messages.findLast(
      ({ embeds }) => embeds.length > 0,
    );
    return `${last?.id} ${last?.edits}`;
  }

  async deal(): Promise<void> {
    const [host, ...guests] = this.#people;
    await host.command(
      this.#channel,
      "game new",
      SETUPS[this.number % SETUPS.length],
    );
    for (const guest of guests) await guest.command(this.#channel, "game join");
    const { id } = (await this.#read()).table;
    this.tableId = id;
    await this.#fixSeed();
    await host.command(this.#channel, "game start");
    for (const person of this.#people)
      this.#panels.set(person, await person.command(this.#channel, "hand"));
  }

  /** Some of the open moves: those that the table awaits, and secret ones. None once the game is over. */
  async someMoves(): Promise<Move[]> {
    const loaded = await this.#read();
    const { table, game } = loaded;
    const { state, drawn } = gameInPlay(table);
    const before = waitingFor(loaded, state);
    const walk = (seat: number, { id, decision, firstStep }: Question) => {
      const { picks, end } = randomWalk(firstStep(), this.#random);
      const dice = tableRandom(table.seed, drawn);
      const applied = game.rules.apply(state, seat, end.result, dice);
      if (!applied.ok) throw new Error(applied.reason);
      const { state: after, events } = applied.value;
      const awaited = decision.urgency === "awaited";
      if (!awaited && events.some((event) => maySee(null, event))) return [];
      return {
        person: required(
          this.#people.find(
            (person) => person.id === table.players[seat]?.userId,
          ),
          "person",
        ),
        decisionId: id,
        picks,
        awaited,
        handsOff: waitingFor(loaded, after) !== before,
        endsGame: game.rules.outcome(game.rules.view(after, null)) !== null,
      };
    };
    return shuffled([...table.players.keys()], this.#random).flatMap((seat) =>
      questionsFor(loaded, seat).flatMap((question) => {
        const walks = question.decision.urgency === "awaited" ? WALKS : 1;
        return Array.from({ length: walks }, () => walk(seat, question)).flat();
      }),
    );
  }

  /** Milliseconds from the click to its acknowledgement, and to its private text. */
  async make({ person, decisionId, picks }: Move) {
    const drafts = new PickPacker(
      new PackedPickStore(this.venue.prisma),
      systemClock,
    );
    const id = customId(
      "move",
      this.tableId,
      decisionId,
      "ok",
      0,
      drafts.pack(picks),
    );
    await drafts.save();
    const panel = required(this.#panels.get(person), "panel");
    const clickedAt = performance.now();
    const { notice, text, ackMs } = await person.clickRaw(panel, id);
    const ms = performance.now() - clickedAt;
    if (!notice.startsWith("✅")) throw new Error(`${id}: ${text}`);
    return { ms, ackMs: required(ackMs, "acknowledgement") };
  }

  async #read(): Promise<LoadedTable> {
    const row = await this.venue.prisma.table.findFirstOrThrow({
      where: { channelId: this.#channel.id },
      orderBy: { createdAt: "desc" },
      select: IN_EVERY_RELEASE,
    });
    return readSnapshot(
      { ...row, open: row.liveChannelId !== null },
      GAMES,
      async () => [],
    );
  }

  #fixSeed(): Promise<unknown> {
    return this.venue.prisma.$transaction(async (tx) => {
      const where = { id: this.tableId };
      const { data } = await tx.table.update({
        where,
        data: { version: { increment: 1 } },
        select: IN_EVERY_RELEASE,
      });
      const seed = String(this.#random.below(2 ** 31));
      await tx.table.updateMany({
        where,
        data: { data: JSON.stringify({ ...JSON.parse(data), seed }) },
      });
    });
  }
}
