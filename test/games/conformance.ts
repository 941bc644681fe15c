import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { awaitedAmong } from "../../src/engine/decision.ts";
import type { Game } from "../../src/engine/game.ts";
import { pickOne, quickRandom, type Random } from "../../src/engine/random.ts";
import { required } from "../../src/engine/result.ts";
import { type GameEvent, maySee } from "../../src/engine/rules.ts";
import { finish, type Step } from "../../src/engine/steps.ts";
import { everyWalk, randomWalk } from "../../src/engine/walk.ts";
import {
  type Moment,
  mutated,
  playAtRandom,
  type TableSetup,
} from "./random-play.ts";
import {
  expectFits,
  expectSound,
  repeated,
  shown,
  someWalks,
} from "./step-checks.ts";

export interface Conformance<View, Move> {
  readonly tables: readonly TableSetup[];
  /** Random games at each table. The default is 2. */
  readonly games?: number;
  /** Positions sampled for each property. The default is 150. */
  readonly samples?: number;
  /** One spelling for moves that mean the same, such as cards named in either order. */
  canonical?(move: Move): unknown;
  /** Whether some walk reaches the move, for a game with amounts or too many walks to list. */
  reaches?(steps: readonly Step<Move>[], move: Move): boolean;
  /** A view without whatever the rules allow a secret move to change in it. */
  butForTells?(view: View): View;
}

export interface Trials<State, Move, Event> {
  /** Every move of every random game. */
  moments(): readonly Moment<State, Move, Event>[];
  /** Holds a property over seeded samples of them, each kind of move being as likely as another. */
  forSampled(
    check: (moment: Moment<State, Move, Event>, random: Random) => void,
  ): void;
}

/** Declares the tests that every game must pass, and lends its random games to the game's own. */
export function conforms<State, View, Move, Event extends GameEvent>(
  game: Game<State, View, Move, Event>,
  setup: Conformance<View, Move>,
): Trials<State, Move, Event> {
  const { rules, wording } = game;
  const { games = 2, samples = 150, canonical = (move: Move) => move } = setup;
  let played: Moment<State, Move, Event>[][] = [];
  beforeAll(() => {
    played = setup.tables.flatMap((table, index) =>
      Array.from({ length: games }, (_, run) =>
        playAtRandom(game, table, index * 1000 + run),
      ),
    );
  });
  const moments = () => played.flat();

  const forSampled: Trials<State, Move, Event>["forSampled"] = (check) => {
    const kinds = new Map<unknown, Moment<State, Move, Event>[]>();
    for (const moment of moments()) {
      const kind = Object.values(moment.move as object)[0];
      kinds
        .set(kind, kinds.get(kind) ?? [])
        .get(kind)
        ?.push(moment);
    }
    const byKind = [...kinds.values()];
    const property = fc.property(
      fc.noBias(fc.nat(byKind.length - 1)),
      fc.noBias(fc.nat()),
      (kind, seed) => {
        const ofKind = required(byKind[kind], "kind of move");
        check(
          required(ofKind[seed % ofKind.length], "moment"),
          quickRandom(seed),
        );
      },
    );
    fc.assert(property, { seed: 1789, numRuns: samples, endOnFailure: true });
  };

  const seatsOf = ({ seats }: Moment<State, Move, Event>) => [
    ...Array(seats).keys(),
  ];
  const questions = (state: State, seat: number) => {
    const view = rules.view(state, seat);
    return rules.decisions(view).map((decision) => ({
      view,
      decision,
      step: rules.steps(view, decision),
    }));
  };
  const expectAccepted = (
    state: State,
    seat: number,
    moves: readonly Move[],
    random: Random,
  ) => {
    expect(
      moves.filter((move) => !rules.apply(state, seat, move, random).ok),
    ).toEqual([]);
  };
  const spelling = (move: Move) =>
    JSON.stringify(canonical(rules.moveSchema.parse(move)));
  const oracleFor = (steps: readonly Step<Move>[]) => {
    const { reaches } = setup;
    if (reaches) return (move: Move) => reaches(steps, move);
    const walks = steps.flatMap((step) => [...everyWalk(step)]);
    const reached = new Set(walks.map(({ end }) => spelling(end.result)));
    return (move: Move) => reached.has(spelling(move));
  };

  describe(`${game.name} keeps the contract`, () => {
    test("somebody is awaited, with a legal move, until the game ends", () => {
      for (const moves of played) {
        const last = required(moves.at(-1), "move");
        expect(
          rules.outcome(rules.view(last.after, null))?.places,
        ).toHaveLength(last.seats);
        expect(
          seatsOf(last).flatMap((seat) =>
            rules.decisions(rules.view(last.after, seat)),
          ),
        ).toEqual([]);
      }
    });

    test("a seat has at most one awaited decision, listed first, and a spectator has none", () => {
      forSampled((moment) => {
        expect(rules.decisions(rules.view(moment.before, null))).toEqual([]);
        for (const seat of seatsOf(moment)) {
          const decisions = rules.decisions(rules.view(moment.before, seat));
          expect(awaitedAmong(decisions.slice(1))).toBeUndefined();
          expect(repeated(decisions.map(({ key }) => key))).toEqual([]);
        }
      });
    });

    test("every completed walk is accepted, under a label of its own", () => {
      forSampled(({ before, seat }, random) => {
        const ends = questions(before, seat).flatMap(({ step }) =>
          someWalks(step, random).map(({ end }) => end),
        );
        expectAccepted(
          before,
          seat,
          ends.map(({ result }) => result),
          random,
        );
        expect(repeated(ends.map(({ label }) => shown(label)))).toEqual([]);
      });
    });

    test("no step is a dead end or too big for a menu", () => {
      forSampled(({ before, seat }) => {
        for (const { step } of questions(before, seat)) expectSound(step);
      });
    });

    test("each answer to an offer is a choice in its first step", () => {
      forSampled((moment) => {
        for (const { decision, step } of seatsOf(moment).flatMap((seat) =>
          questions(moment.before, seat),
        )) {
          if (decision.urgency !== "offered") continue;
          expect(
            step.kind === "one" && step.choices.map(({ value }) => value),
          ).toEqual(decision.answers.map(({ pick }) => pick));
        }
      });
    });

    test("every fallback and every order is accepted, and ‘always do this’ is an order", () => {
      forSampled((moment, random) => {
        for (const seat of seatsOf(moment)) {
          const view = rules.view(moment.before, seat);
          const decision = awaitedAmong(rules.decisions(view));
          if (decision === undefined) continue;
          expectAccepted(
            moment.before,
            seat,
            [rules.fallback(view, decision)],
            random,
          );
          if (decision.order === undefined) continue;
          const form = required(
            game.orders?.find(({ id }) => id === decision.order),
            "order form",
          );
          expect(form.applies(view)).toBe(true);
          const { always } = randomWalk(
            rules.steps(view, decision),
            random,
          ).end;
          if (always !== undefined)
            expect(finish(form.steps(), always).ok).toBe(true);
          const orders = Array.from(
            { length: 8 },
            () => randomWalk(form.steps(), random).end.result,
          );
          expectAccepted(
            moment.before,
            seat,
            orders.map((order) => order.follow(view, decision)),
            random,
          );
        }
      });
    });

    test("a mutated move is accepted only if a walk reaches it, and the state is unchanged", () => {
      const everyMove = moments().map(({ move }) => move);
      const verdicts: boolean[] = [];
      forSampled((moment, random) => {
        const { before, move } = moment;
        const snapshot = JSON.stringify(before);
        for (const seat of new Set([moment.seat, random.below(moment.seats)])) {
          const steps = questions(before, seat).map(({ step }) => step);
          const isReached = oracleFor(steps);
          // Suggested amounts lie at the limits, where random ones seldom do.
          const offered = steps.flatMap((step) =>
            someWalks(step, random).map(({ end }) => end.result),
          );
          const families = [everyMove, [move], [move, ...offered.slice(0, 30)]];
          for (let attempt = 0; attempt < 60; attempt++) {
            const parent = pickOne(families[attempt % 3], random);
            const mutant = rules.moveSchema.safeParse(
              attempt % 6 === 0 ? parent : mutated(parent, random),
            ).data;
            if (mutant === undefined) continue;
            const accepted = rules.apply(before, seat, mutant, random).ok;
            if (accepted !== isReached(mutant))
              expect.fail(
                `${JSON.stringify(mutant)} by seat ${seat}: accepted is ${accepted} in ${snapshot}`,
              );
            verdicts.push(accepted);
          }
        }
        expect(JSON.stringify(before)).toBe(snapshot);
      });
      for (const verdict of [true, false])
        expect(
          verdicts.filter((each) => each === verdict).length,
        ).toBeGreaterThan(samples);
    });

    test("states, moves and events survive JSON through their schemas", () => {
      const stored = (value: unknown) => JSON.parse(JSON.stringify(value));
      forSampled(({ after, move, events }) => {
        expect(rules.stateSchema.parse(stored(after))).toEqual(after);
        expect(rules.moveSchema.parse(stored(move))).toEqual(move);
        expect(
          events.map((event) => rules.eventSchema.parse(stored(event))),
        ).toEqual(events);
      });
    });

    test("a secret move changes nothing for anybody who is not told of it", () => {
      for (const moment of moments().filter(
        ({ events }) => !events.some((event) => maySee(null, event)),
      )) {
        const outsiders = [null, ...seatsOf(moment)].filter(
          (viewer) =>
            viewer !== moment.seat &&
            !moment.events.some((event) => maySee(viewer, event)),
        );
        const seenIn = (state: State) =>
          JSON.stringify(
            outsiders.map(
              (viewer) =>
                setup.butForTells?.(rules.view(state, viewer)) ??
                rules.view(state, viewer),
            ),
          );
        expect(seenIn(moment.after)).toBe(seenIn(moment.before));
      }
    });

    test("an undoable move uses no randomness", () => {
      const noDice = { below: () => expect.unreachable("a die was rolled") };
      for (const { before, seat, move } of moments().filter(
        ({ undoable }) => undoable,
      ))
        rules.apply(before, seat, move, noDice);
    });

    test("an undo leaves standing any secret move that another seat could make meanwhile", () => {
      const random = quickRandom(1);
      const isSecret = (state: State, seat: number, move: Move) => {
        const applied = rules.apply(state, seat, move, random);
        return (
          applied.ok &&
          !applied.value.events.some((event) => maySee(null, event))
        );
      };
      for (const moment of moments().filter(({ undoable }) => undoable)) {
        for (const seat of seatsOf(moment).toSpliced(moment.seat, 1)) {
          const secrets = questions(moment.after, seat)
            .map(({ step }) => randomWalk(step, random).end.result)
            .filter((move) => isSecret(moment.after, seat, move));
          expectAccepted(moment.before, seat, secrets, random);
        }
      }
    });

    test("every position and event can be put into words that fit", () => {
      for (const { events } of moments())
        for (const event of events) shown(wording.narrate(event) ?? "");
      forSampled(({ after, seat }) => {
        const own = rules.view(after, seat);
        const details = wording.details(own).map(({ embed }) => embed);
        for (const embed of [
          wording.table(rules.view(after, null)),
          wording.hand(own),
          ...details,
        ])
          expectFits(embed);
        for (const { text } of wording.hints(own)) shown(text);
      });
      expect(repeated(wording.topics.map(({ id }) => id))).toEqual([]);
      for (const topic of wording.topics)
        expectFits({ ...topic, sections: [] });
    });

    test("order forms have no dead ends, and every pledge can be read", () => {
      for (const form of game.orders ?? []) expectSound(form.steps());
      const terms = game.promises;
      forSampled(({ before, seat, seats, move, events }, random) => {
        const to = random.below(2) === 0 ? null : (seat + 1) % seats;
        const view = rules.view(before, null);
        const usual = terms?.list(view, seat, to) ?? [];
        if (!terms || usual.length === 0) return;
        expect(repeated(usual)).toEqual([]);
        const promised = { by: seat, to, code: pickOne(usual, random) };
        const timed = (terms.spans?.(view, promised) ?? []).map(
          ({ code }) => code,
        );
        if (timed.length > 0) expect(timed).toContain(promised.code);
        const threats =
          to === null ? [] : (terms.threats?.(view, seat, to) ?? []);
        const code = pickOne([promised.code, ...timed, ...threats], random);
        const term = terms.read({ ...promised, code });
        for (const words of [term.mine, term.yours]) shown(words);
        term.brokenBy(rules.view(before, seat), move);
        const evidence = { before: view, events, tested: term.isTested(view) };
        for (const event of events.filter((event) => maySee(null, event)))
          term.judge(event, evidence);
        expect(
          Math.abs(term.worth(rules.view(before, random.below(seats)))),
        ).toBeLessThanOrEqual(1);
      });
    });
  });

  return { moments, forSampled };
}
