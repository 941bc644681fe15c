import { parseArgs } from "node:util";
import { FIRST_EDITION } from "../../engine/box.ts";
import type { Game } from "../../engine/game.ts";
import { inEdition } from "../../engine/game.ts";
import {
  defaultOptions,
  type OptionForm,
  type Options,
} from "../../engine/options.ts";
import { SEEDS } from "../../engine/random.ts";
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

/** The most games, or playouts for one move. */
const MOST = 1_000_000;

const OR = new Intl.ListFormat("en-GB", { type: "disjunction" });

function tidy(typed: string): string {
  return typed.trim().toLowerCase();
}

function readWhole(
  flag: string,
  typed: string,
  min: number,
  max: number,
): number {
  const value = /^\d+$/.test(typed.trim()) ? Number(typed) : Number.NaN;
  if (value >= min && value <= max) return value;
  throw new Error(
    `--${flag} takes a whole number from ${min} to ${max}, not "${typed}".`,
  );
}

function readEntrants(game: Game, typed: string): PlayerKind[] {
  const entrants: PlayerKind[] = [];
  for (const word of tidy(typed).match(/[^\s,;]+/g) ?? []) {
    const kind = PLAYER_KINDS.find((each) => each === word);
    if (!kind)
      throw new Error(
        `--seats takes ${OR.format(PLAYER_KINDS)}, not "${word}".`,
      );
    entrants.push(kind);
  }
  const { minSeats, maxSeats } = game.lobby;
  if (entrants.length >= minSeats && entrants.length <= maxSeats)
    return entrants;
  throw new Error(
    `${game.name} seats ${minSeats} to ${maxSeats}, but --seats names ${entrants.length}.`,
  );
}

/** A switch may stand alone, as in `--quick`. */
function readValue(
  form: OptionForm,
  typed: string | undefined,
): number | boolean {
  const found = form.values.find(
    ({ value }) => String(value) === tidy(typed ?? "true"),
  );
  if (found) return found.value;
  const allowed = OR.format(form.values.map(({ value }) => String(value)));
  throw new Error(`--${form.name} takes ${allowed}.`);
}

function readOptions(game: Game, args: readonly string[]): Options {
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
      throw new Error(`"${token.value}" belongs to no option.`);
    }
    if (token?.kind !== "option") continue;
    const form = forms.find(({ name }) => name === tidy(token.name));
    if (!form) {
      const known = OR.format(forms.map(({ name }) => `--${name}`));
      throw new Error(
        `${game.name} has no option ${token.rawName}. Try ${known}.`,
      );
    }
    const next = tokens[at + 1];
    const detached = token.value === undefined && next?.kind === "positional";
    if (detached) at++;
    options[form.name] = readValue(form, detached ? next.value : token.value);
  }
  return options;
}

/** Throws at the first thing that cannot be used, and says what would do. */
export function readRequest(request: Request, known: readonly Game[]): Series {
  const game = known.find(({ id }) => id === tidy(request.game));
  if (!game) {
    throw new Error(
      `--game takes ${OR.format(known.map(({ id }) => id))}, not "${request.game}".`,
    );
  }
  const { playouts, edition } = request;
  const latest = game.box.edition;
  return {
    game:
      edition === undefined
        ? game
        : inEdition(game, readWhole("edition", edition, FIRST_EDITION, latest)),
    options: readOptions(game, request.rest),
    entrants: readEntrants(game, request.seats),
    games: readWhole("games", request.games, 1, MOST),
    seed: readWhole("seed", request.seed, 0, SEEDS - 1),
    ...(playouts !== undefined && {
      playouts: readWhole("playouts", playouts, 1, MOST),
    }),
  };
}
