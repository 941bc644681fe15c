import {
  type Debrief,
  good,
  type Lesson,
  poor,
} from "../../../engine/lessons.ts";
import { eventsOfType } from "../../../engine/recap.ts";
import { countOf, type Text } from "../../../engine/text.ts";
import {
  type Category,
  categoryOf,
  INFLUENCE,
  LEGACY,
  POWER,
  TOYS,
  VANITY,
} from "../content/assets.ts";
import { cardFacts } from "../content/box.ts";
import { isCrisis, suitOf } from "../content/cards.ts";
import type { Event } from "../events.ts";
import type { Move } from "../moves.ts";
import {
  CRISIS_PENALTY,
  PANIC_REBELS,
  REVOLUTION_REBELS,
} from "../rules/crisis.ts";
import type { State } from "../state.ts";
import { assetNamed, BOX, type Layout, layOut } from "./position.ts";

// The learner is the Tech Overlord, whose suit is Lightning, and the rival the War Profiteer.

type GuillotinesLesson = Lesson<State, Move, Event>;

const TABLE = { edition: BOX.edition, seats: 2 } as const;

/** Four of the learner's five, in the order in which the first lesson buys them. */
const BOUGHT = [
  "Mega Yacht",
  "Think Tank",
  "Spy Satellites",
  "Celebrity Spouse",
];

function owning(count: number): string {
  return BOUGHT.slice(0, count).join(", ");
}

/** Markets that are dear enough not to tempt. */
const DEAR = {
  Toys: "3 Diamonds, 2 Diamonds",
  Influence: "3 Dishes, 2 Dishes",
  Legacy: "2 Diamonds, 2 Dishes",
  Power: "3 Locks, 2 Locks",
  Vanity: "3 Diamonds, 3 Dishes",
};

/** The learner is on turn, and has drawn. */
function at({ markets, ...layout }: Layout): () => State {
  return () =>
    layOut({
      seats: TABLE.seats,
      turn: { number: 1, seat: 0, drawn: true, accusers: [] },
      markets: { ...DEAR, ...markets },
      ...layout,
    });
}

function only(...types: Move["type"][]): (move: Move) => boolean {
  return ({ type }) => types.includes(type);
}

function buying(...categories: Category[]): (move: Move) => boolean {
  return (move) =>
    move.type === "buy" && categories.includes(categoryOf(move.asset));
}

/** What a Buy cost, or else `praise`. */
function judgeBuy(
  praise: Text,
): (move: Move, events: readonly Event[]) => Debrief {
  return (_, events) => {
    const [bought] = eventsOfType(events, "bought");
    const [crisis] = eventsOfType(events, "crisis");
    if (!bought?.won)
      return poor(
        `That cost you ${countOf(bought?.played.length ?? 0, "card")} and a turn${crisis ? ", and brought Rebels" : ""}, for nothing.`,
      );
    return categoryOf(bought.asset) === LEGACY
      ? poor("You spent a turn on Legacy, which you don't need.")
      : good(praise);
  };
}

const FIRST_MARKETS = { Toys: "1 Dish, 1 Lock", Legacy: "1 Diamond, 1 Dish" };

const LEVEL_1: GuillotinesLesson = {
  ...TABLE,
  id: "level-1",
  title: "Level 1: the basics",
  exercises: [
    {
      idea: "Be first to own the five Assets that you need (★). You buy them with cards, so draw one.",
      position: at({
        players: [{ hand: "3 Bombs" }],
        markets: FIRST_MARKETS,
        top: "2 Bombs",
        turn: { number: 1, seat: 0, drawn: false, accusers: [] },
      }),
      offers: only("draw"),
    },
    {
      idea: "Each column is a Market. To Buy an Asset, your cards must beat its cards: try Toys.",
      next: "The face-down card counts too, so bid both of yours.",
      position: at({
        players: [{ hand: "3 Bombs, 2 Bombs" }],
        markets: FIRST_MARKETS,
      }),
      offers: buying(TOYS, LEGACY),
      debrief: judgeBuy("One of five! Win or lose, a Buy spends your cards."),
    },
    {
      idea: "Under each Market are your odds of beating it. Buy where a ★ has the best.",
      position: at({
        players: [{ hand: "2 Bombs, 1 Bomb", assets: owning(1) }],
        markets: { Influence: "1 Dish, 1 Lock" },
      }),
      offers: only("buy"),
      debrief: judgeBuy("Two of five. Remember that a tie loses."),
    },
    {
      idea: "Your suit is ⚡. In a Market, ⚡ cards join your bid instead of the price. Buy where you see one.",
      position: at({
        players: [{ hand: "1 Bomb", assets: owning(2) }],
        markets: { Power: "3 Lightning, 2 Locks" },
      }),
      offers: only("buy"),
      debrief: judgeBuy("Three of five, for one small card."),
    },
    {
      idea: "Instead of buying, you can Invest: hide a card in a Market, and draw. Rig Vanity with your ⚡.",
      position: at({
        players: [{ hand: "3 Lightning, 1 Bomb", assets: owning(3) }],
        markets: { Vanity: "2 Dishes, 1 Diamond" },
        top: "2 Bombs",
      }),
      offers: only("invest"),
      debrief(move) {
        if (move.type !== "invest" || suitOf(move.card) !== "lightning")
          return poor("Only ⚡ helps you. That card adds to the price.");
        if (move.market === TOYS)
          return poor(
            "You need Toys too, but it is far dearer than Vanity, so your ⚡ won't be enough.",
          );
        return move.market === VANITY
          ? good("Only you know what is there.")
          : poor("Your best card is now in a Market that you don't need.");
      },
    },
    {
      idea: "Say that you hid your 3 ⚡ in Vanity, and a turn has passed. Cash in.",
      position: at({
        players: [{ hand: "2 Bombs, 1 Bomb", assets: owning(3) }],
        markets: { Vanity: "2 Dishes, 1 Diamond, 3 Lightning" },
        invested: "3 Lightning",
      }),
      offers: buying(VANITY, TOYS),
      debrief: judgeBuy(
        "Four of five. A Market hides more cards as it sells out, so be quick.",
      ),
    },
    {
      idea: "Exchange swaps a card of yours for a face-up one. Take the 3 at Toys, and leave your worst.",
      position: at({
        players: [{ hand: "2 Bombs, 1 Dish", assets: owning(4) }],
      }),
      offers: only("exchange"),
      debrief(move) {
        if (move.type !== "exchange" || move.market !== TOYS)
          return poor("That cost a turn, and Toys is as dear as ever.");
        return cardFacts(BOX, move.card).score === 1
          ? good("A better hand and a lower price, in one move.")
          : poor(
              "Leaving the 1 would have kept you a point, and cut the price by one more.",
            );
      },
    },
    {
      idea: "Your rival is one Asset from winning too. An Audit card sends one of theirs back.",
      position: at({
        players: [
          { hand: "3 Diamonds, Audit", assets: owning(4) },
          { assets: "Private Bank, Water Rights, Jet Fleet, Tame Senator" },
        ],
        markets: { Toys: "1 Dish, 2 Diamonds" },
      }),
      offers: only("audit"),
      debrief: (_, events) =>
        eventsOfType(events, "audited").some(({ victim }) => victim === 0)
          ? poor("That was your own Asset.")
          : good("That buys you time."),
    },
    {
      idea: "Now Buy a second Asset from Toys, and win.",
      position: at({
        players: [
          { hand: "3 Diamonds, 3 Bombs", assets: owning(4) },
          { assets: "Private Bank, Water Rights, Tame Senator" },
        ],
        markets: { Toys: "1 Dish, 1 Lock" },
      }),
      offers: buying(TOYS),
      debrief: () => good("Well bought."),
    },
  ],
};

const LEVEL_2: GuillotinesLesson = {
  ...TABLE,
  id: "level-2",
  title: "Level 2: Crises",
  exercises: [
    {
      idea: `A Crisis in a Market adds ${CRISIS_PENALTY} to its price, and a Buy there brings Rebels. Toys shows one: Buy around it.`,
      position: at({
        level: 2,
        rebels: 3,
        players: [{ hand: "3 Bombs, 2 Bombs" }],
        markets: { Toys: "Pandemic, 3 Bombs", Influence: "1 Dish, 1 Lock" },
      }),
      offers: buying(TOYS, INFLUENCE),
      debrief: judgeBuy("No Rebels. But a Crisis can lie face down too."),
    },
    {
      idea: "You drew a Crisis, which buys nothing. Invest it where only your rival needs to Buy.",
      position: at({
        level: 2,
        rebels: 3,
        players: [
          { hand: "Floods, 2 Bombs", assets: owning(2) },
          { assets: "Private Bank, Jet Fleet" },
        ],
      }),
      offers: only("invest"),
      debrief(move) {
        if (move.type !== "invest" || !isCrisis(move.card))
          return poor("The Crisis still fills half your hand.");
        return move.market === LEGACY || move.market === INFLUENCE
          ? good("A nasty surprise, and not for you.")
          : poor("You need that Market yourself, and it is now dearer.");
      },
    },
    {
      idea: `At ${PANIC_REBELS} Rebels there is a Panic! If the table gives up three Assets, some Rebels go home. Your rival offers two, if you give one.`,
      position: at({
        level: 2,
        rebels: 8,
        panicked: true,
        players: [
          { assets: owning(3) },
          { assets: "Private Bank, Tame Senator, Family Dynasty" },
        ],
        phase: {
          kind: "panic",
          categories: [TOYS, INFLUENCE, LEGACY],
          proposals: [
            {
              number: 1,
              by: 1,
              assets: ["Mega Yacht", "Tame Senator", "Family Dynasty"].map(
                assetNamed,
              ),
              accepted: [1],
              declined: [],
            },
          ],
          proposers: [1],
          done: [1],
          walkedAway: [],
        },
        agenda: ["endTurn"],
      }),
      offers: only("answerProposal"),
      dice: [4],
      debrief: (move) =>
        move.type === "answerProposal" && move.accept
          ? good("You paid one Asset, and your rival two.")
          : poor(
              "You keep your yacht, but one more Crisis could end everybody.",
            ),
    },
    {
      idea: `At ${REVOLUTION_REBELS} Rebels everybody loses, even on a winning Buy. Exchange the Crisis out of Toys first.`,
      position: at({
        level: 2,
        rebels: 9,
        panicked: true,
        players: [{ hand: "3 Bombs, 2 Bombs", assets: owning(4) }],
        markets: { Toys: "Pandemic, 1 Lock" },
      }),
      offers: (move) =>
        buying(TOYS)(move) ||
        (move.type === "exchange" && move.market === TOYS),
      debrief: ({ type }) =>
        type === "buy"
          ? poor("That cost everybody the game.")
          : good("In your hand, it can do no harm."),
    },
  ],
};

const LEVEL_3: GuillotinesLesson = {
  ...TABLE,
  id: "level-3",
  title: "Level 3: Roles",
  exercises: [
    {
      idea: "A Role is a secret power that works once. You hold an Audit card: which Role suits it?",
      position: at({
        level: 3,
        players: [{ hand: "Audit", drafting: ["gangster", "banker"] }],
        phase: { kind: "draft", seats: [0], next: [] },
        agenda: ["firstTurn"],
      }),
      offers: only("draft"),
      debrief: (move) =>
        move.type === "draft" && move.role === "gangster"
          ? good(
              "Rivals see only that you have a Role. You may change it after each Round.",
            )
          : poor(
              "Your Audit will only return an Asset. The Gangster would have kept it.",
            ),
    },
    {
      idea: "Now use it. Audit an Asset that you need, as the Gangster.",
      position: at({
        level: 3,
        players: [
          { hand: "Audit", role: "gangster", assets: owning(1) },
          { assets: "Private Bank, Family Dynasty" },
        ],
      }),
      offers: (move) =>
        move.type === "audit" && move.asset !== assetNamed("Mega Yacht"),
      debrief(move) {
        if (move.type !== "audit" || !move.gangster)
          return poor("Your Audit is spent, and you gained nothing.");
        return categoryOf(move.asset) === POWER
          ? good("One up for you and one down for them. The Role is spent.")
          : poor("You spent your Role on Legacy, which you don't need.");
      },
    },
    {
      idea: "You own the most Bunker Assets, so Crises add nothing to your prices. Buy Power, in spite of its Crisis.",
      position: at({
        level: 3,
        rebels: 3,
        bunker: 0,
        players: [
          { hand: "2 Bombs", assets: "Private Island, Political Lobbyists" },
        ],
        markets: { Power: "Blackout, 1 Lock" },
      }),
      offers: buying(POWER, VANITY),
      debrief: judgeBuy("A bargain. The Rebels still gather."),
    },
  ],
};

function atBribe(rivalRaises: boolean): () => State {
  return at({
    level: 4,
    players: [
      { hand: "2 Bombs", envelope: "3 Bombs, 1 Dish", assets: owning(2) },
      {
        envelope: "2 Bombs",
        assets: "Private Bank, Tame Senator, Family Dynasty",
        stake: rivalRaises ? "raise" : "keep",
      },
    ],
    phase: { kind: "bribe", undecided: [0], decided: [1] },
    agenda: ["endTurn"],
  });
}

const LEVEL_4: GuillotinesLesson = {
  ...TABLE,
  id: "level-4",
  title: "Level 4: Bribes",
  exercises: [
    {
      idea: "As your turn ends, you may slip cards into an envelope, to Bribe the government. Put one in.",
      next: "Answer now, and the Bribe need not wait for you.",
      position: at({
        level: 4,
        players: [{ hand: "3 Bombs, 1 Dish", assets: owning(2) }],
        phase: { kind: "envelope" },
        agenda: ["endTurn"],
      }),
      offers: only("envelope"),
      debrief: (move) =>
        move.type === "envelope" && move.put.length > 0
          ? good("Those can't Buy, but you can take them back on any turn.")
          : poor("With an empty envelope, you can't bid for the government."),
    },
    {
      idea: "A Bribe follows each Crisis and each Round, and the fattest envelope that is raised wins. Your rival's holds one card.",
      position: atBribe(true),
      offers: only("stake"),
      debrief: (move) =>
        move.type === "stake" && move.stake !== "keep"
          ? good("Both envelopes are spent, and the government is yours.")
          : poor("You kept your cards, and your rival set the policy."),
    },
    {
      idea: "The winner sets a policy. A Subsidy doubles a suit everywhere: try your own, ⚡.",
      position: at({
        level: 4,
        players: [
          { hand: "3 Lightning", assets: owning(2) },
          { assets: "Private Bank" },
        ],
        markets: { Power: "2 Lightning, 2 Locks" },
        phase: { kind: "policy", seat: 0 },
        agenda: ["endTurn"],
      }),
      offers: only("policy"),
      debrief: (move) =>
        move.type === "policy" && move.policy === "lightning"
          ? good("Your ⚡ count double, until the next policy.")
          : poor(
              "That has its uses, but you passed up doubling your 3 ⚡ and the 2 ⚡ at Power.",
            ),
    },
  ],
};

const DEALS: GuillotinesLesson = {
  ...TABLE,
  id: "deals",
  title: "Deals and promises",
  exercises: [
    {
      idea: "Haggle in the chat, then put it on record. You need one more of Toys, and here is an offer.",
      position: atBribe(false),
      rival: 1,
      offer: { gives: [`stayOut:${TOYS}`], wants: ["noRaise"] },
      debriefDeal: (agreed) =>
        agreed
          ? good("The bot now watches both of you.")
          : poor("You are free to raise, and they are free to take your Toys."),
    },
    {
      idea: "You promised not to raise. Nothing binds you, but everybody will see what you did.",
      position: atBribe(false),
      promises: [{ by: 0, to: 1, code: "noRaise" }],
      offers: only("stake"),
      debrief: (move) =>
        move.type === "stake" && move.stake === "keep"
          ? good("Your record shows on every offer that you make.")
          : poor(
              "You won the Bribe and broke your word, which now shows on every offer that you make.",
            ),
    },
    {
      idea: "Now make one: this is the form behind Deal. Your rival fears your fat envelope. Promise not to raise, ask for what costs them little, and Send.",
      position: atBribe(false),
      rival: 1,
      debriefDeal: (agreed) =>
        agreed
          ? good(
              "The bot now watches both of you, and will say who kept their word.",
            )
          : poor(
              "You have no deal. Give what they want, and ask for less in return.",
            ),
    },
  ],
};

export const LESSONS: readonly GuillotinesLesson[] = [
  LEVEL_1,
  LEVEL_2,
  LEVEL_3,
  LEVEL_4,
  DEALS,
];
