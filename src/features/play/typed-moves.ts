import {
  button,
  MOST_OPTIONS,
  menu,
  type Reply,
} from "../../discord/render/screen.ts";
import { searchOption } from "../../discord/routing/command-options.ts";
import type { Context } from "../../discord/routing/context.ts";
import type { FeatureParts } from "../../discord/routing/feature.ts";
import {
  type Command,
  command,
  control,
  type Feature,
  type Suggestion,
} from "../../discord/routing/feature.ts";
import type { Game } from "../../engine/game.ts";
import { ok, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import { type Text, verbatim } from "../../engine/text.ts";
import type { Shortcut } from "../../engine/wording.ts";
import { wordsIn } from "../../engine/words.ts";
import { takesMoves } from "../../tables/model/pause.ts";
import { questionsFor } from "../../tables/model/questions.ts";
import {
  type LoadedTable,
  namesAt,
  seatInPlay,
  viewOf,
} from "../../tables/model/seats.ts";
import { cursorOn } from "../screens/panel/cursor.ts";
import { openPanel, type PanelAction } from "../screens/panel/open-panel.ts";
import { openAtGroups, questionsInGroups } from "./groups.ts";
import { playIds } from "./ids.ts";
import { type Listing, listMoves } from "./move-list.ts";
import type { Found } from "./move-search.ts";
import { moveOrPreview, takeStep } from "./moving.ts";

/** How many of the moves that some words could mean are shown above their menu. */
const MOST_LISTED = 3;

function search(
  loaded: LoadedTable,
  seat: Seat,
  typed: string,
  groups: readonly string[] | undefined,
): Listing {
  const names = namesAt(loaded.table);
  return listMoves(questionsFor(loaded, seat), { typed, names, groups });
}

function idOf(
  context: Context,
  { table }: LoadedTable,
  { question, picks }: Found,
  input: "ok" | "see",
): string {
  return playIds.move(
    table.id,
    question.id,
    input,
    0,
    context.reply.picks.pack(picks),
  );
}

function shortcutIn(game: Game, name: string): Shortcut | undefined {
  return game.wording.shortcuts.find((shortcut) => shortcut.name === name);
}

async function suggestMoves(
  context: Context,
  typed: string,
  name: string,
): Promise<Suggestion[]> {
  const here = await context.tables.here();
  if (!here.ok || !takesMoves(here.value.table)) return [];
  const seat = seatInPlay(here.value.table, context.caller.userId);
  const groups = shortcutIn(here.value.game, name)?.groups;
  if (!seat.ok || (name !== "play" && !groups)) return [];
  return search(here.value, seat.value, typed.trim(), groups)
    .moves.slice(0, MOST_OPTIONS)
    .map((move) => ({
      name: move.shown,
      value: idOf(context, here.value, move, "ok"),
    }));
}

/** If the seat has no move at all of the kind that was typed, its game can say why. */
function whyNoMatch(
  loaded: LoadedTable,
  seat: Seat,
  typed: string,
  given: Shortcut | undefined,
): Text {
  const shortcut = given ?? shortcutIn(loaded.game, wordsIn(typed)[0] ?? "");
  return shortcut &&
    questionsInGroups(loaded, seat, shortcut.groups).length === 0
    ? shortcut.unavailable(viewOf(loaded, seat))
    : `No move open to you now matches “${verbatim(typed)}”.`;
}

/** Text that was typed and not chosen never makes a move, unless it is a suggestion to the letter. */
function interpret(
  context: Context,
  typed: string,
  shortcut: Shortcut | undefined,
): PanelAction {
  return (change, seat) => {
    const { moves, problem } = search(change, seat, typed, shortcut?.groups);
    const exact = moves.find(({ shown }) => shown === typed);
    const named = moves.filter((move) => move.named);
    const [meant, rival] = named.length > 0 ? named : moves;
    const move = exact ?? (rival ? undefined : meant);
    if (move) {
      // Against computers the next turn comes at once, so a repeat could play that turn too.
      const intent = exact && !context.reply.isRepeat ? "confirm" : "look";
      const cursor = cursorOn(move.end, move.picks, intent);
      return moveOrPreview(context, change, seat, move.question, cursor);
    }
    if (moves.length === 0)
      return refuse(problem ?? whyNoMatch(change, seat, typed, shortcut));
    const options = moves.slice(0, MOST_OPTIONS).map((found) => ({
      label: verbatim(found.shown),
      value: idOf(context, change, found, "see"),
    }));
    const count =
      moves.length > MOST_OPTIONS ? `More than ${MOST_OPTIONS}` : moves.length;
    return ok({
      instead: {
        lines: [
          `${count} moves match “${verbatim(typed)}”.`,
          ...options.slice(0, MOST_LISTED).map(({ label }) => `• ${label}`),
        ],
        rows: [
          menu("Which one?", playIds.candidate(), options),
          [button("Back", playIds.play(change.table.id))],
        ],
      },
    });
  };
}

async function runTyped(
  context: Context,
  name: string,
  typed: string,
): Promise<Reply> {
  const chosen = playIds.move.read(typed);
  if (chosen) return takeStep(context, chosen, [], true);
  const here = await context.tables.here();
  if (!here.ok) return here;
  const { table, game } = here.value;
  const shortcut = shortcutIn(game, name);
  if (name !== "play" && !shortcut)
    return refuse(`${game.name} has no /${name}. /play shows your moves.`);
  if (typed !== "")
    return openPanel(context, table.id, interpret(context, typed, shortcut));
  if (!shortcut) return openPanel(context, table.id);
  return openPanel(context, table.id, (change, seat) =>
    openAtGroups(context, change, seat, {
      groups: shortcut.groups,
      // A bare /bribe must not make an optional move, such as changing a stake, unconfirmed.
      mayMove: (_, { urgency }) => urgency === "awaited",
      unavailable: () => shortcut.unavailable(viewOf(change, seat)),
    }),
  );
}

function moveCommand(
  {
    name,
    description,
    option,
  }: Pick<Shortcut, "name" | "description" | "option">,
  heading: Command["heading"],
): Command {
  return command({
    path: name,
    description,
    heading,
    options: { [option.name]: searchOption(option.description) },
    run: (context, given) =>
      runTyped(context, name, given[option.name]?.trim() ?? ""),
    suggest: (context, typed) => suggestMoves(context, typed, name),
  });
}

/** `/play`, and each game's short ways to its common moves. */
export function typedMoves({ games }: FeatureParts): Feature {
  const shortcuts = games.flatMap((game) => game.wording.shortcuts);
  const play = {
    name: "play",
    description: "Open your private panel, or make a move",
    option: {
      name: "move",
      description: "Type a few words, and pick a move to make it",
    },
  };
  return [
    moveCommand(play, "Play"),
    ...shortcuts.map((shortcut) => moveCommand(shortcut, "In short")),
    control(playIds.candidate, async (context, _args, [value = ""]) => {
      const args = playIds.move.read(value);
      return args
        ? takeStep(context, args, [], true)
        : refuse("That is not one of the moves on offer.");
    }),
  ];
}
