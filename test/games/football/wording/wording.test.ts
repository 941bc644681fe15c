import { expect, test } from "vitest";
import { plainText } from "../../../../src/engine/text.ts";
import type { Embed } from "../../../../src/engine/wording.ts";
import { football } from "../../../../src/games/football/index.ts";
import { BOX } from "../../../../src/games/football/lessons/position.ts";
import { expectFits } from "../../step-checks.ts";
import {
  a,
  auctionOf,
  bundle,
  landOn,
  matchingTwelve,
  mixedTwelve,
  NAMES,
  position,
  team,
} from "../position.ts";

const { wording } = football;
const lot = a("defender", 4);
const EVERY_CARD = BOX.cards.map(({ id }) => id);
const read = ({ title, lines, sections }: Embed) =>
  plainText(
    [
      title,
      ...lines,
      ...sections.flatMap((section) => [section.title, ...section.lines]),
    ].join("\n"),
    NAMES,
  );

test.each([
  ["loose", { owners: [{ loose: EVERY_CARD }] }],
  ["in the Bin", { bin: EVERY_CARD }],
  [
    "in teams",
    {
      owners: [
        {
          teams: Array.from({ length: 20 }, (_, club) =>
            team(
              [...matchingTwelve(club), club * 14 + 12, club * 14 + 13],
              true,
            ),
          ),
          loose: EVERY_CARD.slice(280),
        },
      ],
    },
  ],
])(
  "with all 300 cards %s, every sheet fits and every card can be found",
  (_, layout) => {
    const view = position({ ...layout, seats: 6 }).view();
    const details = wording.details(view);
    for (const embed of [
      wording.table(view),
      wording.hand(view),
      ...details.map(({ embed }) => embed),
    ])
      expectFits(embed);
    const text = details.map(({ embed }) => read(embed)).join("\n");
    expect(BOX.cards.filter(({ name }) => !text.includes(`${name} £`))).toEqual(
      [],
    );
    expect(details.length).toBeLessThanOrEqual(25);
    expect(new Set(details.map(({ id }) => id)).size).toBe(details.length);
  },
);

test("sixty open offers can all be read", () => {
  let match = position({ seats: 6 });
  for (let count = 0; count < 60; count++)
    match = match.offer(count % 6, (count + 1) % 6, bundle(1), bundle(0));
  const embeds = wording.details(match.view()).map(({ embed }) => embed);
  embeds.forEach(expectFits);
  expect(
    embeds
      .map(read)
      .join()
      .match(/Offer \d+/g),
  ).toHaveLength(60);
});

test("the table says in words where everyone is, what they have and what they need", () => {
  const match = position({
    seats: 2,
    bin: [lot],
    owners: [
      { square: 8, loose: matchingTwelve(1).slice(2) },
      { laps: 1, missesTurn: true, teams: [team(matchingTwelve(), true)] },
    ],
  });
  expect(read(wording.table(match.view(null)))).toMatchInlineSnapshot(`
    "Football Billionaire, edition 2: lap 2/6
    Ann is to roll.
    The Bin holds 1 card worth £4m.
    1. Bob, worth £238m
    £150m cash, 1 team paying £105.6m a lap, 1 cup
    Lap 2, on Starting Whistle (0), misses a turn
    Needs a whole team
    2. Ann, worth £230m
    £150m cash
    Lap 1, on Transfer Deal (8)
    Needs 1 goalkeeper and 1 defender"
  `);
});

test("the table offers Roll on a turn, and Bid in an auction", () => {
  expect(
    [position(), auctionOf([lot])].map(
      (match) => wording.tableCaption(match.view(null)).buttons?.[0],
    ),
  ).toEqual([
    { label: "Roll", group: "roll" },
    { label: "Bid", group: "bid" },
  ]);
});

test("a finished game's first line says who won", () => {
  const match = position({
    seats: 2,
    mover: 1,
    owners: [{ laps: 6 }, { laps: 5, square: 39, cash: 165e6 }],
  }).roll(3, 5);
  expect(read(wording.table(match.view(null))).split("\n")[1]).toBe(
    "Bob wins, worth £165m.",
  );
});

test("a sealed bid shows in its maker's hand alone, and every bid is told at the hammer", () => {
  const match = auctionOf([lot]).bid(1, [lot, 7.7]);
  expect(
    [0, 1, 2].map((seat) =>
      read(wording.hand(match.view(seat))).includes("£7.7m"),
    ),
  ).toEqual([false, true, false]);
  const hammer = match
    .bid(2, [lot, 9])
    .events.filter(({ type }) => type === "hammered");
  expect(
    hammer.map((event) => plainText(wording.narrate(event) ?? "", NAMES)),
  ).toEqual([
    expect.stringMatching(
      /Cy wins \w+ for £9m \(Bob £7.7m\)\. Ann pockets £5m\./,
    ),
  ]);
});

test("the first hint is about the decision in hand", () => {
  expect(wording.hints(auctionOf([lot]).view(1))[0]?.id).toBe(
    "football-auction",
  );
});

test("every square has a topic", () => {
  const titles = wording.topics.map(({ title }) => title);
  for (const { name, kind } of BOX.board)
    expect(titles).toContain(
      kind === "sign" || kind === "signAny" ? "Sign Player squares" : name,
    );
});

test("the panel shows the squares ahead, round the corner too, and the standings", () => {
  const owners = [{ square: 33 }, { loose: [lot] }];
  const hand = read(wording.hand(position({ seats: 2, owners }).view()));
  expect(hand.slice(hand.indexOf("Ahead of you")).split("\n")).toEqual([
    "Ahead of you",
    "Likeliest rolls: 5 Relegation · 6 Sign Any 1 · 7 Starting Whistle · 8 Sign 2 Defenders · 9 Sponsorship Deal",
    "The Whistle is 7 squares away.",
    "Standings",
    "Ann is to roll.",
    "1. Bob: £154m, with £150m cash",
    "2. Ann: £150m, with £150m cash",
    expect.stringMatching(/lap/i),
    expect.stringContaining("Your next team needs"),
  ]);
});

test("‘How to play’ says that this version is unofficial", () => {
  const basics = wording.topics.find(({ title }) => title === "How to play");
  expect(basics?.lines.at(-1)).toContain("unofficial");
});

test("a tied auction names the rule that settled it", () => {
  const { events } = auctionOf([lot]).bid(2, [lot, 9]).bid(1, [lot, 9]);
  const story = events.map((event) =>
    plainText(wording.narrate(event) ?? "", NAMES),
  );
  expect(story.join(" ")).toMatch(
    /Bob wins .* A tie goes to the next clockwise from the seller/,
  );
});

test.each([
  ["bid", position(), 1, "There is no auction now."],
  ["bid", auctionOf([lot]), 0, "You are the seller, so you cannot bid."],
  [
    "bid",
    auctionOf([lot], { owners: [{}, { cash: 0 }] }),
    1,
    "You cannot afford anything in this auction.",
  ],
  ["roll", position(), 1, "It is Ann's turn, not yours."],
  [
    "roll",
    landOn("Buy Club"),
    0,
    "You have already rolled. /play shows what is left to do.",
  ],
])(
  "/%s with no such move gives the true reason",
  (name, match, seat, reason) => {
    const shortcut = wording.shortcuts.find((each) => each.name === name);
    expect(
      plainText(shortcut?.unavailable(match.view(seat)) ?? "", NAMES),
    ).toBe(reason);
  },
);

test("a ping says what is wanted", () => {
  const asks = [position(), auctionOf([lot]), landOn("Sign 2 Forwards")].map(
    (match) => wording.ask(match.view(null), match.state.mover),
  );
  expect(asks).toEqual(["your roll", "bid for a defender?", "buy 2 forwards?"]);
});

test("the captions say only what the pictures cannot, and what you have and need", () => {
  const match = auctionOf([lot], {
    owners: [{}, { loose: mixedTwelve().slice(1) }],
  });
  const plain = (lines: readonly string[]) =>
    lines.map((line) => plainText(line, NAMES));
  expect(wording.tableCaption(position().view(null)).lines).toEqual([]);
  expect(plain(wording.tableCaption(match.view(null)).lines)).toEqual([
    "🔨 Mangold £4m",
    "⚠️ Bob needs only 1 goalkeeper.",
  ]);
  expect(plain(wording.handCaption(match.view(1), undefined))).toEqual([
    expect.stringMatching(/^£150m cash · worth £\d+m$/),
    "Need: 1 goalkeeper",
  ]);
});

test("after full time nothing speaks of what is still to come", () => {
  const view = {
    ...position({
      bin: [lot],
      owners: [{ missesTurn: true, loose: mixedTwelve().slice(1) }],
    }).view(),
    phase: { kind: "over" } as const,
  };
  const embeds = [
    wording.table(view),
    wording.hand(view),
    ...wording.details(view).map(({ embed }) => embed),
  ];
  const text = [
    ...embeds.map(read),
    ...wording.tableCaption(view).lines,
    ...wording.handCaption(view, undefined),
  ];
  expect(text.join("\n")).not.toMatch(/need|misses|whoever lands|away/i);
});
