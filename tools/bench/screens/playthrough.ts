import type { Channel, Message, Person } from "../../../demo/discord/index.ts";
import type { Decision } from "../../../src/engine/decision.ts";
import type { Game } from "../../../src/engine/game.ts";
import type { Options } from "../../../src/engine/options.ts";
import { pickOne, type Random, shuffled } from "../../../src/engine/random.ts";
import type { Picks, Step } from "../../../src/engine/steps.ts";
import { randomWalk } from "../../../src/engine/walk.ts";
import { LogStore } from "../../../src/store/log.ts";
import { type Entry, readEntry } from "../../../src/tables/model/log.ts";
import { seatOf, viewOf } from "../../../src/tables/model/seats.ts";
import type { Table } from "../../../src/tables/model/table.ts";
import { customId } from "../../../test/harness/custom-ids.ts";
import { type NewsCheck, Reader } from "../../../test/harness/news-reader.ts";
import type { World } from "../../../test/harness/world.ts";
import { picksFor, stepOn, tap } from "./taps.ts";
import { type Stage, tour } from "./tour.ts";

const NAMES = [
  "Alexandra",
  "Bob",
  "catherine_92",
  "Dev",
  "Evelyn",
  "Big Frank",
];

/** One move in this many is made at random, to reach the screens that a computer's choices never do. */
const RANDOM_ONE_IN = 8;
/** Before one move in this many, a player tries something optional, such as a trade. */
const OPTIONAL_ONE_IN = 15;
const MOST_MOVES = 3000;
const MOST_TAPS = 40;
const TOUR_AFTER_MOVES = 30;

export interface Setup {
  readonly game: Game;
  readonly options: Options;
  readonly people: number;
  readonly computers: number;
  readonly seed: string;
}

export interface Sighting {
  readonly part: "table" | "panel" | "other";
  /** The decision that it asks for, and the step. */
  readonly kind: string;
  readonly message: Message;
  readonly reader: Person;
  readonly names: readonly string[];
  /** What a panel should have told, and did. */
  readonly news?: NewsCheck & { readonly captionLines: number };
}

interface Question {
  readonly id: string;
  readonly person: Person;
  readonly view: unknown;
  readonly decision: Decision;
}

/** A decision's key opens with its kind, in every game. */
function kindOf(key: string): string {
  return key.replace(/[^a-z].*/i, "");
}

/** One game, played by tapping, by people who have never played before and so get every hint. */
export class Playthrough {
  readonly #channel: Channel;
  readonly #people: readonly Person[];
  #table!: Table;
  readonly #log: Entry[] = [];
  readonly #readers = new Map<Person, Reader>();
  #tableShown: Message["contents"] | undefined;
  /** Whoever moved last, who goes on in the same panel. */
  #last: { person: Person; panel: Message } | undefined;

  constructor(
    readonly world: World,
    readonly setup: Setup,
    readonly random: Random,
    readonly onSighting: (sighting: Sighting) => void,
  ) {
    const guild = world.discord.addGuild();
    this.#channel = guild.addChannel();
    this.#people = NAMES.slice(0, setup.people).map((name) =>
      guild.addMember(name),
    );
  }

  async play(): Promise<void> {
    const { world } = this;
    const { game, options, computers, seed } = this.setup;
    await world.lobby(
      { game: game.id, computers, ...options },
      this.#people,
      this.#channel,
    );
    await world.arrange(
      (table) => Object.assign(table, { seed }),
      this.#channel,
    );
    await this.#tour("lobby");
    await this.#after(this.#people[0].command(this.#channel, "game start"));
    for (let moves = 0; this.#table.status === "playing"; moves++) {
      if (moves > MOST_MOVES) throw new Error(`${seed} does not end`);
      await this.#answer(...this.#nextMove());
      if (moves === TOUR_AFTER_MOVES) await this.#tour("playing");
    }
    if (this.#table.status !== "over") throw new Error(`${seed} did not start`);
    await this.#tour("over");
  }

  async #tour(stage: Stage): Promise<void> {
    const [person] = this.#people;
    this.#table = await this.world.saved(this.#channel);
    if (this.#table.status !== stage) return;
    for await (const [kind, message] of tour(
      this.world,
      this.#channel,
      person,
      this.#table,
    ))
      this.#see("other", kind, message, person);
    // The tour has buried the panel.
    this.#last = undefined;
  }

  #questions(): Question[] {
    const { rules } = this.setup.game;
    return this.#table.players.flatMap(({ userId, asked }, seat) => {
      const person = this.#people.find(({ id }) => id === userId);
      if (!person || asked.length === 0) return [];
      const view = rules.view(this.#table.play?.state, seat);
      return rules.decisions(view).flatMap((decision) => {
        const id = asked.find(({ key }) => key === decision.key)?.id;
        return id === undefined ? [] : { id, person, view, decision };
      });
    });
  }

  #firstStep({ view, decision }: Question): Step<unknown> {
    return this.setup.game.rules.steps(view, decision);
  }

  #computersPicks(question: Question): Picks | undefined {
    const thinking = {
      strength: "normal",
      random: this.random,
      promises: [],
    } as const;
    const move = this.setup.game.computer.choose(
      question.view,
      question.decision,
      thinking,
    );
    return move === null
      ? undefined
      : picksFor(move, this.#firstStep(question));
  }

  #nextMove(): [Question, Picks] {
    const { random } = this;
    const atRandom = (question: Question): [Question, Picks] => [
      question,
      randomWalk(this.#firstStep(question), random).picks,
    ];
    const questions = shuffled(this.#questions(), random);
    const having = (urgency: Decision["urgency"]) =>
      questions.filter(({ decision }) => decision.urgency === urgency);
    const pressing =
      having("offered")[0] ??
      having("awaited").find(({ person }) => person === this.#last?.person) ??
      having("awaited")[0];
    if (!pressing) throw new Error(`Nobody is awaited in ${this.setup.seed}`);

    const optional = having("optional");
    if (optional.length > 0 && random.below(OPTIONAL_ONE_IN) === 0)
      return atRandom(pickOne(optional, random));
    for (const question of optional) {
      const picks =
        question.person === pressing.person && this.#computersPicks(question);
      if (picks) return [question, picks];
    }
    const picks =
      random.below(RANDOM_ONE_IN) > 0 && this.#computersPicks(pressing);
    return picks ? [pressing, picks] : atRandom(pressing);
  }

  async #answer(question: Question, picks: Picks): Promise<void> {
    const { id, person, decision } = question;
    const kind = kindOf(decision.key);
    let panel = await this.#open(question);
    const first = this.#firstStep(question);
    const group =
      first.kind === "one" &&
      first.choices.find(({ value }) => value === picks[0])?.group?.id;
    const { position } = this.#table.play ?? {};
    const state = JSON.stringify(this.#table.play?.state);
    for (let taps = 0; taps < MOST_TAPS; taps++) {
      panel = await this.#panelAfter(
        person,
        tap(person, panel, picks[taps], this.random),
      );
      const step = stepOn(panel);
      const moved =
        this.#table.play?.position !== position ||
        JSON.stringify(this.#table.play?.state) !== state;
      if (moved || step?.questionId !== id) {
        this.#see(
          "panel",
          `${this.#askedOn(panel, person)}, after a move`,
          panel,
          person,
        );
        return;
      }
      const name = step.isConfirmation ? "confirm" : `step ${taps + 2}`;
      this.#see(
        "panel",
        [kind, group, name].filter(Boolean).join(" "),
        panel,
        person,
      );
    }
    throw new Error(
      `A move in ${this.setup.seed} does not end:\n${panel.text}`,
    );
  }

  /** The person's panel, at the first step of this question. */
  async #open({ id, person }: Question): Promise<Message> {
    const press = (message: Message, pressed: string) =>
      this.#panelAfter(person, person.clickRaw(message, pressed));
    const tableId = this.#table.id;
    let panel = this.#last?.panel;
    if (!panel || this.#last?.person !== person) {
      panel = await press(
        this.world.tableMessage(this.#channel),
        customId("play", tableId),
      );
      this.#see("panel", this.#askedOn(panel, person), panel, person);
    }
    if (stepOn(panel)?.questionId !== id) {
      panel = await press(panel, customId("move", tableId, id, "see", 0, ""));
      this.#see("panel", this.#askedOn(panel, person), panel, person);
    }
    return panel;
  }

  #askedOn(panel: Message, person: Person): string {
    if (this.#table.status === "over") return "game over";
    const { asked = [] } =
      this.#table.players.find(({ userId }) => userId === person.id) ?? {};
    const key = asked.find(({ id }) => id === stepOn(panel)?.questionId)?.key;
    return key ? kindOf(key) : "not your turn";
  }

  /** A panel may be sent afresh, below a new table. */
  async #panelAfter(person: Person, act: Promise<Message>): Promise<Message> {
    const answer = await this.#after(act);
    const panel =
      this.#channel.ephemerals.findLast(({ owner }) => owner === person) ??
      answer;
    this.#last = { person, panel };
    return panel;
  }

  /** Waits for all that an act causes, and looks at the table if that has changed. */
  async #after(act: Promise<Message>): Promise<Message> {
    const answer = await this.world.after(act);
    this.#table = await this.world.saved(this.#channel);
    const rows = await new LogStore(await this.world.prisma()).entries(
      this.#table.id,
      this.#log.at(-1)?.number ?? 0,
      this.#table.entries,
    );
    this.#log.push(...rows.map(readEntry));
    const message = this.world.tableMessage(this.#channel);
    if (!this.#tableShown)
      this.#see("table", "opening", message, this.#people[0]);
    if (message.contents !== this.#tableShown) {
      this.#tableShown = message.contents;
      const awaited = this.#table.players.find(({ wait }) => wait)?.asked[0];
      const isOver = this.#table.status === "over";
      const kind = isOver ? "game over" : kindOf(awaited?.key ?? "nobody");
      this.#see("table", kind, withoutStory(message, isOver), this.#people[0]);
    }
    return answer;
  }

  #see(
    part: Sighting["part"],
    kind: string,
    message: Message,
    reader: Person,
  ): void {
    const names = this.#table.players.map(({ name }) => name);
    const news =
      part === "panel" ? this.#checkNews(message, reader) : undefined;
    this.onSighting({ part, kind, message, reader, names, news });
  }

  #checkNews(panel: Message, person: Person): Sighting["news"] {
    const { game } = this.setup;
    const table = this.#table;
    if (table.status === "over") return undefined;
    const seat = seatOf(table, person.id);
    const reader = this.#readers.get(person) ?? new Reader(seat);
    this.#readers.set(person, reader);
    const caption = game.wording.handCaption(
      viewOf({ table, game }, seat),
      undefined,
    );
    return {
      ...reader.read({ table, game }, this.#log, panel.text),
      captionLines: caption.length,
    };
  }
}

/** Of the content, only the lines that mention somebody. A finished game's recap is story too. */
function withoutStory(message: Message, isOver: boolean): Message {
  const { content, embeds, files } = message.contents;
  const kept = isOver ? embeds.slice(-1) : embeds;
  const dropped = embeds
    .slice(0, -kept.length)
    .map(({ image }) => message.fileAt(image?.url));
  const table = message.snapshot();
  table.contents = {
    ...message.contents,
    content: content
      .split("\n")
      .filter((line) => /<@\d+>/.test(line))
      .join("\n"),
    embeds: kept,
    files: files.filter((file) => !dropped.includes(file)),
  };
  return table;
}
