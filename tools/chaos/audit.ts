import { isDeepStrictEqual } from "node:util";
import { markdown } from "../../src/discord/render/markdown.ts";
import { tableRandom } from "../../src/engine/random.ts";
import { finish } from "../../src/engine/steps.ts";
import { isSmallPrint, plainText, type Text } from "../../src/engine/text.ts";
import type { Embed } from "../../src/engine/wording.ts";
import { type Entry, storyOf } from "../../src/tables/model/log.ts";
import { gameInPlay, namesAt } from "../../src/tables/model/seats.ts";
import type { Evidence } from "./evidence.ts";

type Move = Extract<Entry, { kind: "move" }>;

/** Each check lists what it finds wrong. */
type Check = (evidence: Evidence) => string[];

function same(a: unknown, b: unknown): boolean {
  const stored = (value: unknown) => JSON.parse(JSON.stringify(value));
  return isDeepStrictEqual(stored(a), stored(b));
}

/** Plays the log again from the seed. It stops short at a move that the rules refuse. */
function replay({ table, game: { rules }, entries }: Evidence) {
  const random = tableRandom(table.seed, 0);
  const characters = table.players.map(({ character }) => character);
  let { state } = rules.setup(table.options, characters, random);
  const moves: (Move & { before: unknown })[] = [];
  for (const entry of entries.filter((entry) => entry.kind === "move")) {
    const move = rules.moveSchema.parse(entry.move);
    const applied = rules.apply(state, entry.seat, move, random);
    if (!applied.ok) return { moves, state: null };
    moves.push({ ...entry, before: state });
    state = applied.value.state;
  }
  return { moves, state };
}

const logLeadsToSave: Check = (evidence) =>
  same(replay(evidence).state, gameInPlay(evidence.table).state)
    ? []
    : ["the log does not lead to the saved position"];

/** Walks the people's own record beside the log, in which each of their moves must come once. */
const eachMoveOnce: Check = (evidence) => {
  const { table, game, intents } = evidence;
  const made = replay(evidence).moves.filter(
    ({ source }) => source === "player",
  );
  for (const { userId, picks, value, confirmations, doubts } of intents) {
    const isIntended = ({ seat, before, move }: (typeof made)[number]) => {
      const view = game.rules.view(before, seat);
      const isMove = game.rules.decisions(view).some((decision) => {
        const end = finish(game.rules.steps(view, decision), picks);
        return end.ok && same(end.value.result, move);
      });
      return isMove && table.players[seat]?.userId === userId;
    };
    if (confirmations > 1) return [`${value} was confirmed twice`];
    if (confirmations + doubts === 0) continue;
    if (made[0] && isIntended(made[0])) made.shift();
    else if (confirmations > 0)
      return [`${value} was confirmed, and is not next in the log`];
  }
  return made.map(({ move }) => `nobody asked for ${JSON.stringify(move)}`);
};

function linesOf({ lines, sections }: Embed): string[] {
  return [...lines, ...sections.flatMap((section) => section.lines)];
}

/** Every line of a hand, its picture's alt text or a story that was worded for a seat and never for spectators. */
export function secretsOf(evidence: Evidence): Text[] {
  const { table, game, entries } = evidence;
  const states = replay(evidence).moves.map(({ before }) => before);
  const shownTo = (seat: number | null) => [
    ...storyOf(evidence, entries, seat),
    ...states.flatMap((state) => {
      const view = game.rules.view(state, seat);
      const picture =
        seat === null ? undefined : game.pictures?.hand(view, undefined);
      return [
        ...linesOf(game.wording.hand(view)),
        ...(picture ? [picture.alt] : []),
      ];
    }),
  ];
  const open = [...new Set(shownTo(null))].join("\n");
  const seen = new Set([...table.players.keys()].flatMap(shownTo));
  return [...seen].filter((line) => !open.includes(line));
}

/** A secret counts wherever it stands in a string, as markdown or as the plain text of a label or a picture. */
const noSecretInPublic: Check = (evidence) => {
  const sent = evidence.sentInPublic.join("\n");
  const names = namesAt(evidence.table);
  return secretsOf(evidence)
    .flatMap((secret) => [markdown(secret, names), plainText(secret, names)])
    .filter((secret) => sent.includes(secret))
    .map((secret) => `the channel was sent “${secret}”`);
};

/** The channel tells the log's story, in order, whatever else it says in between. */
const wholeStoryTold: Check = ({ table, game, entries, channel }) => {
  const told = channel.flatMap(({ content }) => content.split("\n"));
  const lines = storyOf({ table, game }, entries, null);
  const written = (texts: Text[]) =>
    texts.flatMap((line) => markdown(line, namesAt(table)).split("\n"));
  // Small print goes to the end of its message, so only that it is there can be checked.
  const [lost] = written(lines.filter(isSmallPrint)).filter(
    (line) => !told.includes(line),
  );
  if (lost !== undefined) return [`the channel was never told “${lost}”`];
  const story = written(lines.filter((line) => !isSmallPrint(line)));
  let reached = 0;
  const untold = story.find((line) => {
    reached = told.indexOf(line, reached) + 1;
    return reached === 0;
  });
  if (untold !== undefined) return [`the channel was never told “${untold}”`];
  const retold = told.filter((line) => story.includes(line));
  const repeat = retold.find((line, index) => line !== story[index]);
  return repeat === undefined ? [] : [`the channel was told “${repeat}” twice`];
};

const finished: Check = ({ table, game, channel }) => {
  const outcome = game.rules.outcome(
    game.rules.view(gameInPlay(table).state, null),
  );
  const title = channel.findLast(({ title }) => title)?.title;
  return outcome && table.status === "over" && title?.startsWith("Game over")
    ? []
    : ["the game did not finish"];
};

export const CHECKS = {
  logLeadsToSave,
  eachMoveOnce,
  noSecretInPublic,
  wholeStoryTold,
  finished,
};

export function audit(evidence: Evidence): string[] {
  const { game, table } = evidence;
  return Object.values(CHECKS)
    .flatMap((check) => check(evidence))
    .map((fault) => `${game.id} table ${table.id}: ${fault}`);
}
