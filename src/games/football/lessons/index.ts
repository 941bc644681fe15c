import { good, type Lesson, poor } from "../../../engine/lessons.ts";
import { eventsOfType } from "../../../engine/recap.ts";
import { required } from "../../../engine/result.ts";
import { faceValue } from "../content/box.ts";
import type { CardId } from "../content/cards.ts";
import type { Event } from "../events.ts";
import { MILLION, pounds } from "../money.ts";
import type { Move } from "../moves.ts";
import type { Owner, State } from "../state.ts";
import { BOX, type Layout, layOut } from "./position.ts";

function cardsNamed(names: string): CardId[] {
  return names.split(", ").map(
    (name) =>
      required(
        BOX.cards.find((card) => card.name === name),
        name,
      ).id,
  );
}

const FORWARDS = cardsNamed("Flint, Nuggett");
const SPARE_FORWARDS = cardsNamed("Rocketti, Truffaldo");
const GOALKEEPER = cardsNamed("Lockbox");
const DEFENDERS = cardsNamed("Oakhurst, Karatz, Sevruga, Crumb");
const MIDFIELDERS = cardsNamed("Dabney, Florin, Tartine, Crouton");
const MANAGER = cardsNamed("Belugov");
const STADIUM = cardsNamed("Cinder Lane");

const ELEVEN = [...GOALKEEPER, ...DEFENDERS, ...MIDFIELDERS, ...FORWARDS];
const TEAM = [...ELEVEN, ...MANAGER];

/** Somebody who has paid face value for these cards. */
function holding(
  loose: readonly CardId[],
  more: Partial<Owner>,
): Partial<Owner> {
  return { loose, cash: 150 * MILLION - faceValue(BOX, loose), ...more };
}

/** Each rival lacks only forwards and a manager, so they bid for forwards. */
const RIVALS = [
  holding(
    cardsNamed(
      "Mittens, Bulstrode, Thackery, Ingotson, Sterlow, Pellow, Quill, Ducatti, Shekell",
    ),
    { square: 13 },
  ),
  holding(
    cardsNamed(
      "Blini, Osetra, Roebuck, Brine, Guinea, Sparrowby, Tanner, Canapez, Fizzwick",
    ),
    { square: 9 },
  ),
];

function at(learner: Partial<Owner>, layout: Layout = {}): () => State {
  return () => layOut({ laps: 3, owners: [learner, ...RIVALS], ...layout });
}

function withTeam(
  cards: readonly CardId[],
  more: Partial<Owner>,
): Partial<Owner> {
  return {
    ...holding(cards, {}),
    loose: [],
    teams: [{ cards, cup: false, edition: BOX.edition }],
    ...more,
  };
}

function only(...types: Move["type"][]): (move: Move) => boolean {
  return ({ type }) => types.includes(type);
}

export const LESSONS: readonly Lesson<State, Move, Event>[] = [
  {
    id: "basics",
    title: "The whole game",
    edition: BOX.edition,
    seats: 3,
    exercises: [
      {
        idea: "The richest owner wins, counting cash and cards. Roll to go round the board.",
        position: at({}, { top: FORWARDS, owners: [] }),
        offers: only("roll"),
        dice: [3, 4],
        debrief: () => good("Most squares offer you players."),
      },
      {
        idea: "Eleven players and a manager make a team, which pays every lap. You need two forwards.",
        position: at(
          { square: 7 },
          { phase: { kind: "buy", cards: FORWARDS }, owners: [{ square: 7 }] },
        ),
        offers: only("buy"),
        debrief: (move) =>
          move.type === "buy" && move.cards.length === FORWARDS.length
            ? good("Cards keep their face value, so you are no poorer.")
            : poor(
                "Your team still lacks a forward, and your rivals gain one.",
              ),
      },
      {
        idea: "Your team has its forwards now. Decline these: rivals bid, and you keep whatever they pay above face value.",
        position: at(holding(FORWARDS, { square: 27 }), {
          phase: { kind: "buy", cards: SPARE_FORWARDS },
        }),
        offers: only("buy"),
        debrief: (move, events) => {
          const profit = eventsOfType(events, "hammered").reduce(
            (sum, sale) => sum + sale.profit,
            0,
          );
          return move.type === "buy" && move.cards.length > 0
            ? poor(
                `That ties up ${pounds(faceValue(BOX, move.cards))} in what your first team can't use.`,
              )
            : good(`${pounds(profit)}, for saying no.`);
        },
      },
      {
        idea: "A rival declined a goalkeeper, and you need one. Bids are secret, and the highest wins.",
        next: "All that you pay over face value is lost, so bid low.",
        position: at(holding(FORWARDS, { square: 27 }), {
          mover: 1,
          phase: {
            kind: "auction",
            cards: GOALKEEPER,
            reserve: null,
            bidders: [0, 2],
            waiting: [0],
          },
        }),
        offers: only("bid"),
        debrief: (move) => {
          const [bid] = move.type === "bid" ? move.bids : [];
          if (!bid)
            return poor(
              "You still have no goalkeeper, and they are the scarcest.",
            );
          const over = bid.amount - faceValue(BOX, GOALKEEPER);
          return over > 3 * MILLION
            ? poor(`Yours, but you handed a rival ${pounds(over)} for nothing.`)
            : good(`Yours, for ${pounds(over)} over face value.`);
        },
      },
      {
        idea: "You rolled a double, so you may skip this square. It would cost you.",
        position: at(
          holding([...FORWARDS, ...GOALKEEPER, ...DEFENDERS], { square: 34 }),
          {
            phase: { kind: "double" },
            dice: [2, 2],
          },
        ),
        offers: only("roll", "stay"),
        dice: [2, 3],
        debrief: ({ type }) =>
          type === "roll"
            ? good("You dodged the Red Card.")
            : poor("That cost you a fine and a turn."),
      },
      {
        idea: "On Sign Any, you name what to draw. Look at what your team needs.",
        position: at(
          holding(
            ELEVEN.filter((card) => card !== MIDFIELDERS[0]),
            { square: 39 },
          ),
          {
            phase: { kind: "scout", count: 1 },
            top: MIDFIELDERS.slice(0, 1),
          },
        ),
        offers: only("scout"),
        debrief: (move) =>
          move.type === "scout" && move.positions.includes("midfielder")
            ? good("Your eleventh player. Let's say that you buy him.")
            : poor(
                "You have enough of those. It is a midfielder that you lack.",
              ),
      },
      {
        idea: "Anybody may trade at any time. You lack only a manager, and one is on offer.",
        position: () =>
          layOut({
            laps: 3,
            owners: [
              holding(ELEVEN, { square: 9, laps: 1 }),
              holding(MANAGER, { square: 6, laps: 1 }),
            ],
            offersMade: 1,
            offers: [
              {
                id: 1,
                from: 1,
                to: 0,
                give: { cash: 0, cards: MANAGER },
                take: { cash: 15 * MILLION, cards: [] },
              },
            ],
          }),
        offers: only("accept", "decline"),
        debrief: ({ type }) =>
          type === "accept"
            ? good("A team! Rivals can't touch its cards now.")
            : poor(
                `You saved £5m, and missed ${pounds(faceValue(BOX, TEAM))} a lap.`,
              ),
      },
      {
        idea: "A team pays its face value each time you pass the Starting Whistle. Roll!",
        position: at(withTeam(TEAM, { square: 35, laps: 1 })),
        offers: only("roll"),
        dice: [2, 3],
        debrief: () =>
          good(
            "That is where the money is. The sooner a team, the more laps it pays.",
          ),
      },
      {
        idea: "You have bought a stadium. It earns nothing until you add it to a team.",
        position: at(
          withTeam(TEAM, {
            square: 22,
            laps: 2,
            loose: STADIUM,
            cash: 130 * MILLION,
          }),
        ),
        offers: only("add"),
        debrief: () => good("Your team now pays £20m more a lap."),
      },
      {
        idea: "Your rivals have finished the last lap. Roll for home!",
        position: () =>
          layOut({
            laps: 3,
            owners: [
              withTeam([...TEAM, ...STADIUM], {
                square: 35,
                laps: 2,
                cash: 130 * MILLION,
              }),
              ...RIVALS.map((rival) => ({ ...rival, square: 0, laps: 3 })),
            ],
          }),
        offers: only("roll"),
        dice: [2, 3],
        debrief: () => good("Well played."),
      },
    ],
  },
];
