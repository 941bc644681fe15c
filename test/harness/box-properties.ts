import { describe, expect, test } from "vitest";
import { awaitedAmong } from "../../src/engine/decision.ts";
import { type Game, withOwnBox } from "../../src/engine/game.ts";
import { conforms } from "../games/conformance.ts";
import { reaches } from "../games/football/reaches.ts";
import { randomBoxFile, withBox } from "../games/sample-boxes.ts";
import { flawsIn } from "./picture-flaws.ts";

const ascending = (field: unknown) =>
  Array.isArray(field) ? field.toSorted((a, b) => a - b) : field;

const SETUPS = {
  guillotines: (seed: number) => ({
    tables: [
      {
        seats: 2 + (seed % 4),
        options: { level: 4, cheating: true, quick: false },
      },
      {
        seats: 5 - (seed % 4),
        options: { level: 1 + (seed % 4), cheating: false, quick: true },
      },
    ],
    canonical: (move) => Object.values(move).map(ascending),
    butForTells: (view) => ({
      ...view,
      deckCount: view.box.cheating.palmsFromDeck ? 0 : view.deckCount,
    }),
  }),
  football: (seed: number) => ({
    tables: [
      { seats: 2 + (seed % 5), options: { laps: 3, quick: seed % 2 === 0 } },
    ],
    reaches,
  }),
};

const stored = (value: unknown) => JSON.parse(JSON.stringify(value));

/** Holds the box that each seed gives to all that a built-in box is held to. */
export function holdsForRandomBoxes(builtIn: Game, seeds: readonly number[]) {
  describe.each(seeds)(`a box for ${builtIn.name} from seed %i`, (seed) => {
    const game = withBox(randomBoxFile(builtIn.id, seed));
    const { moments, forSampled } = conforms(game, {
      ...SETUPS[builtIn.id](seed),
      games: 1,
      samples: 15,
    });

    test("and its games are the same after a save and a load", () => {
      const reopened = withOwnBox(builtIn, stored(game.box.own));
      expect(reopened.box).toEqual(game.box);
      const { rules } = reopened;
      const noDice = { below: () => expect.unreachable("a die was rolled") };
      for (const { before, seat, move, after, undoable } of moments()) {
        const loaded = rules.stateSchema.parse(stored(before));
        expect(loaded.box).toBe(reopened.box);
        expect(JSON.stringify(loaded).length).toBe(
          JSON.stringify(before).length,
        );
        if (undoable)
          expect(
            stored(rules.apply(loaded, seat, move, noDice).value.state),
          ).toEqual(stored(after));
      }
    });

    test("has pictures that hold everything, though a long name may be cut short", () => {
      forSampled(({ after, seat }) => {
        const view = game.rules.view(after, seat);
        const pictures = [
          game.pictures.table(game.rules.view(after, null)),
          game.pictures.hand(view, awaitedAmong(game.rules.decisions(view))),
        ];
        const flaws = pictures.flatMap((picture) =>
          picture ? flawsIn(picture) : [],
        );
        expect(
          flaws.filter(
            (flaw) => !/(WWW|\{verbatim:).* is not shown in full/.test(flaw),
          ),
        ).toEqual([]);
      });
    });

    test("has computers whose every move is legal", () => {
      forSampled(({ before, seat }, random) => {
        const view = game.rules.view(before, seat);
        const decision = awaitedAmong(game.rules.decisions(view));
        for (const strength of decision ? ["easy", "normal", "hard"] : []) {
          // A worker is handed a copy.
          const move = builtIn.computer.choose(
            structuredClone(view),
            decision,
            { strength, random, promises: [], playouts: 8 },
          );
          expect(game.rules.apply(before, seat, move, random).ok).toBe(true);
        }
      });
    });
  });
}
