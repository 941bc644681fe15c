import { parseArgs } from "node:util";
import { z } from "zod";
import { FIRST_EDITION } from "../../engine/editions.ts";
import type { Game } from "../../engine/game.ts";
import {
  defaultOptions,
  type OptionForm,
  type Options,
} from "../../engine/options.ts";
import { SEEDS } from "../../engine/random.ts";
import { ok, type Result, refuse } from "../../engine/result.ts";
import { PLAYER_KINDS, type PlayerKind } from "./players.ts";
import type { Series } from "./series.ts";

/** The command line, as typed. */
export interface Request {
  readonly game: string;
  readonly seats: string;
  readonly games: string;
  readonly seed: string;
  readonly edition?: string | undefined;
  readonly playouts?: string | undefined;
  /** All the other arguments, which should be the game's own options. */
  readonly rest: readonly string[];
}

const OR = new Intl.ListFormat("en-GB", { type: "disjunction" });

function tidy(typed: string): string {
  return typed.trim().toLowerCase();
}

function readWhole(
  flag: string,
  typed: string,
  min: number,
  max: number,
): Result<number> {
  const read = z
    .string()
    .trim()
    .regex(/^\d+$/)
    .transform(Number)
    .pipe(z.int().min(min).max(max))
    .safeParse(typed);
  return read.success
    ? ok(read.data)
    : refuse(
        `--${flag} takes a whole number from ${min} to ${max}, not "${typed}".`,
      );
}

function readEntrants(game: Game, typed: string): Result<PlayerKind[]> {
  const entrants: PlayerKind[] = [];
  for (const word of tidy(typed).match(/[^\s,;]+/g) ?? []) {
    const kind = PLAYER_KINDS.find((each) => each === word);
    if (!kind)
      return refuse(`--seats takes ${OR.format(PLAYER_KINDS)}, not "${word}".`);
    entrants.push(kind);
  }
  const { minSeats, maxSeats } = game.lobby;
  return entrants.length >= minSeats && entrants.length <= maxSeats
    ? ok(entrants)
    : refuse(
        `${game.name} seats ${minSeats} to ${maxSeats}, but --seats names ${entrants.length}.`,
      );
}

/** A switch may stand alone, as in `--quick`. */
function readValue(
  form: OptionForm,
  typed: string | undefined,
): Result<number | boolean> {
  const found = form.values.find(
    ({ value }) => String(value) === tidy(typed ?? "true"),
  );
  if (found) return ok(found.value);
  const allowed = OR.format(form.values.map(({ value }) => String(value)));
  return refuse(`--${form.name} takes ${allowed}.`);
}

function readOptions(game: Game, args: readonly string[]): Result<Options> {
  const forms = game.lobby.options;
  const options = { ...defaultOptions(forms) };
  const { tokens } = parseArgs({
    args: [...args],
    strict: false,
    tokens: true,
  });
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at];
    if (token?.kind === "positional") {
      return refuse(`"${token.value}" belongs to no option.`);
    }
    if (token?.kind !== "option") continue;
    const form = forms.find(({ name }) => name === tidy(token.name));
    if (!form) {
      const known = OR.format(forms.map(({ name }) => `--${name}`));
      return refuse(
        `${game.name} has no option ${token.rawName}. Try ${known}.`,
      );
    }
    const next = tokens[at + 1];
    const detached = token.value === undefined && next?.kind === "positional";
    if (detached) at++;
    const value = readValue(form, detached ? next.value : token.value);
    if (!value.ok) return value;
    options[form.name] = value.value;
  }
  return ok(options);
}

export function readRequest(
  request: Request,
  known: readonly Game[],
): Result<Series> {
  const game = known.find(({ id }) => id === tidy(request.game));
  if (!game) {
    return refuse(
      `--game takes ${OR.format(known.map(({ id }) => id))}, not "${request.game}".`,
    );
  }
  const options = readOptions(game, request.rest);
  if (!options.ok) return options;
  const entrants = readEntrants(game, request.seats);
  if (!entrants.ok) return entrants;
  const games = readWhole("games", request.games, 1, 1_000_000);
  if (!games.ok) return games;
  const seed = readWhole("seed", request.seed, 0, SEEDS - 1);
  if (!seed.ok) return seed;
  const playouts =
    request.playouts === undefined
      ? ok(undefined)
      : readWhole("playouts", request.playouts, 1, 1_000_000);
  if (!playouts.ok) return playouts;
  const edition =
    request.edition === undefined
      ? ok(undefined)
      : readWhole(
          "edition",
          request.edition,
          FIRST_EDITION,
          game.rules.latestEdition,
        );
  if (!edition.ok) return edition;
  return ok({
    game,
    options: options.value,
    edition: edition.value,
    entrants: entrants.value,
    games: games.value,
    seed: seed.value,
    playouts: playouts.value,
  });
}
