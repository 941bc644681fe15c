import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { ok, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import { verbatim } from "../../engine/text.ts";
import type { Shortcut } from "../../engine/wording.ts";
import { takesMoves } from "../../tables/life/pausing.ts";
import type { Found } from "../../tables/play/move-search.ts";
import { questionsFor } from "../../tables/play/questions.ts";
import {
  type Hosted,
  namesAt,
  seatInPlay,
  viewOf,
} from "../../tables/seating.ts";
import type { Call } from "../call.ts";
import { searchOption, typedSchema } from "../command-options.ts";
import { customId, readCustomId } from "../custom-id.ts";
import {
  type Command,
  control,
  type Feature,
  type Reply,
  type Suggestion,
  withOptions,
} from "../feature.ts";
import { type Listing, listMoves } from "../panel/move-list.ts";
import { arrive, openAtGroups, takeStep } from "../panel/moving.ts";
import { type Errand, visit } from "../panel/visit.ts";
import { MOST_OPTIONS, menu } from "../render/components.ts";

function search(
  hosted: Hosted,
  seat: Seat,
  typed: string,
  groups: readonly string[] | undefined,
): Listing {
  const names = namesAt(hosted.table);
  return listMoves(questionsFor(hosted, seat), { typed, names, groups });
}

function idOf(
  call: Call,
  { table }: Hosted,
  { question, picks }: Found,
  gesture: "ok" | "see",
): string {
  return customId(
    "move",
    table.id,
    question.id,
    gesture,
    0,
    call.drafts.pack(picks),
  );
}

function shortcutIn(game: Game, name: string): Shortcut | undefined {
  return game.wording.shortcuts.find((shortcut) => shortcut.name === name);
}

async function suggestMoves(
  call: Call,
  typed: string,
  name: string,
): Promise<Suggestion[]> {
  const here = await call.tableHere();
  if (!here.ok || !takesMoves(here.value.table)) return [];
  const seat = seatInPlay(here.value.table, call.userId);
  const groups = shortcutIn(here.value.game, name)?.groups;
  if (!seat.ok || (name !== "play" && !groups)) return [];
  return search(here.value, seat.value, typed.trim(), groups)
    .moves.slice(0, MOST_OPTIONS)
    .map((move) => ({
      name: move.shown,
      value: idOf(call, here.value, move, "ok"),
    }));
}

/** Text that was typed and not chosen never makes a move, unless it is a suggestion to the letter. */
function interpret(
  call: Call,
  typed: string,
  shortcut: Shortcut | undefined,
): Errand {
  return (change, seat) => {
    const { moves, problem } = search(change, seat, typed, shortcut?.groups);
    const exact = moves.find(({ shown }) => shown === typed);
    const named = moves.filter((move) => move.named);
    const [meant, rival] = named.length > 0 ? named : moves;
    const move = exact ?? (rival ? undefined : meant);
    if (move) {
      const place = {
        picks: move.picks,
        step: move.end,
        page: 0,
        ticked: [],
        intent: exact ? "confirm" : "look",
      } as const;
      return arrive(call, change, seat, move.question, place);
    }
    if (moves.length === 0)
      return refuse(
        problem ?? `No move open to you now matches “${verbatim(typed)}”.`,
      );
    const options = moves.slice(0, MOST_OPTIONS).map((found) => ({
      label: found.shown,
      value: idOf(call, change, found, "see"),
    }));
    const count =
      moves.length > MOST_OPTIONS ? `More than ${MOST_OPTIONS}` : moves.length;
    return ok({
      candidates: {
        lines: [
          `${count} moves match “${verbatim(typed)}”.`,
          ...options.slice(0, 5).map(({ label }) => `• ${verbatim(label)}`),
        ],
        menu: menu("Which one?", customId("candidate"), options),
      },
    });
  };
}

async function runTyped(
  call: Call,
  name: string,
  typed: string,
): Promise<Reply> {
  const chosen = readCustomId("move", typed);
  if (chosen) return takeStep(call, chosen, [], true);
  const here = await call.tableHere();
  if (!here.ok) return here;
  const { table, game } = here.value;
  const shortcut = shortcutIn(game, name);
  if (name !== "play" && !shortcut)
    return refuse(`${game.name} has no /${name}. /play shows your moves.`);
  if (typed !== "")
    return visit(call, table.id, interpret(call, typed, shortcut));
  if (!shortcut) return visit(call, table.id);
  return visit(call, table.id, (change, seat) =>
    openAtGroups(call, change, seat, shortcut.groups, {
      // Nobody types a bare command meaning to do whatever else happens to be open under it.
      mayMove: ({ urgency }) => urgency === "awaited",
      unavailable: shortcut.unavailable(viewOf(change, seat)),
    }),
  );
}

function moveCommand({
  name,
  description,
  option,
}: Pick<Shortcut, "name" | "description" | "option">): Command {
  return {
    path: name,
    description,
    options: [searchOption(option.name, option.description)],
    run: withOptions(
      z.object({ [option.name]: typedSchema.optional() }),
      (call, options) =>
        runTyped(call, name, options[option.name]?.trim() ?? ""),
    ),
    suggest: (call, typed) => suggestMoves(call, typed, name),
  };
}

/** `/play`, and each game's short ways to its common moves. */
export function typedMoves(games: readonly Game[]): Feature {
  const shortcuts = new Map(
    games
      .flatMap((game) => game.wording.shortcuts)
      .map((shortcut) => [shortcut.name, shortcut]),
  );
  const play = {
    name: "play",
    description: "Open your private panel, or make a move",
    option: {
      name: "move",
      description: "Type a few words, and pick a move to make it",
    },
  };
  return {
    commands: [play, ...shortcuts.values()].map(moveCommand),
    controls: [
      control("candidate", async (call, _args, [value = ""]) => {
        const args = readCustomId("move", value);
        return args
          ? takeStep(call, args, [], true)
          : refuse("That is not one of the moves on offer.");
      }),
    ],
  };
}
