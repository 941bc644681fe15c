import { describe, expect, test } from "vitest";
import { quickRandom } from "../../../src/engine/random.ts";
import { randomWalk } from "../../../src/engine/walk.ts";
import { foldNews, newsIn } from "../../../src/features/screens/panel/news.ts";
import { tableCaption } from "../../../src/features/screens/table/table-embed.ts";
import { lengthOf } from "../../../src/games/guillotines/content/box.ts";
import { BOX } from "../../../src/games/guillotines/lessons/position.ts";
import { GAMES } from "../../../src/games/index.ts";
import {
  seatComputers,
  setOptions,
} from "../../../src/tables/actions/lobby.ts";
import { answer } from "../../../src/tables/actions/moves.ts";
import { startGame } from "../../../src/tables/actions/opening.ts";
import { questionsFor } from "../../../src/tables/model/questions.ts";
import { position } from "../../games/guillotines/position.ts";
import { Reader } from "../../harness/news-reader.ts";
import { pinged, sharedWorld } from "../../harness/scenes.ts";

import { MemoryTable } from "../../tables/memory-table.ts";

const scene = sharedWorld();

describe("folding", () => {
  const turn = (by: number, text: string) => ({ text, by, vital: false });
  const turns = (count: number) =>
    Array.from({ length: count }, (_, index) => turn(1, `Move ${index}.`));

  test("leaves six lines alone", () => {
    expect(foldNews(turns(6))).toMatchObject({
      lines: { length: 6 },
      isFolded: false,
    });
  });

  test("leaves out a quip before the deed that it is about", () => {
    const news = ["Hedge Bot broke their word.", "💬 You are on the list."].map(
      (text) => ({ text, vital: false }),
    );
    const { lines } = foldNews([...news, ...turns(5)]);
    expect(lines).toEqual([news[0].text, ...turns(5).map(({ text }) => text)]);
  });

  test("keeps what is vital and each rival's latest turn, in order, and leaves the rest to Story", () => {
    const news = [
      { text: "Robbed.", vital: true },
      turn(2, "Cat's only move."),
      { text: "Chatter.", vital: false },
      ...turns(9),
    ];
    expect(foldNews(news)).toEqual({
      lines: [
        "Robbed.",
        "Cat's only move.",
        "Move 5.",
        "Move 6.",
        "Move 7.",
        "Move 8.",
      ],
      isFolded: true,
    });
  });
});

test.each([
  ["guillotines", { level: 4, cheating: true }, 4],
  ["guillotines", { level: 3 }, 2],
  ["football", { laps: 3 }, 3],
])(
  "alone at %s with %j, the news tells all that is vital and names each rival",
  async (id, options, computers) => {
    const game = GAMES.find((each) => each.id === id);
    const at = await MemoryTable.lobby(game, ["Ann"], null);
    await at.do((change) => setOptions(change, options));
    await at.do((change) => seatComputers(change, computers));
    await at.do(startGame);
    const seat = at.seat("Ann");
    const reader = new Reader(seat);
    const random = quickRandom(1);
    const checks = [];
    for (let read = 0; at.table.status === "playing"; ) {
      const entries = at.log.filter(({ number }) => number > read);
      read = at.table.entries;
      const news = at.plain(...foldNews(newsIn(at, seat, entries)).lines);
      expect(news).not.toMatch(/\bYou (\w+[^s]s|is)\b/);
      checks.push(reader.read(at, at.log, news));
      const question = questionsFor(at, seat).find(
        ({ decision }) => decision.urgency === "awaited",
      );
      if (!question) await at.pass(1000);
      else
        await at.do((change) =>
          answer(
            change,
            seat,
            question,
            randomWalk(question.firstStep(), random).picks,
          ),
        );
    }
    const vital = checks.flatMap((check) => check.vital);
    expect(vital.length).toBeGreaterThan(3);
    expect(vital.filter(({ isTold }) => !isTold)).toEqual([]);
    const circuits = checks.flatMap(
      ({ namesEveryRival }) => namesEveryRival ?? [],
    );
    expect(new Set(circuits)).toEqual(new Set([true]));
  },
);

test("what was never shown is still news after a move that was made without looking", async () => {
  const s = await scene().position({
    players: [{ hand: "3 Bombs" }, { hand: "1 Bomb" }, {}],
  });
  await s.play(s.ann, "invest 3 bombs power");
  expect((await s.play(s.bob, "invest toys")).text).toMatch(
    /^Ann invests in \*\*Power.*^✅ You invest/ms,
  );
});

test("text mode opens with the news and the question, and says nothing twice", async () => {
  const s = await scene().game({ game: "football", quick: true });
  const [mover] = s.world.awaited(s.channel);
  await s.say(mover, "settings", { "text-mode": true, hints: false });
  const { embeds, text } = await s.say(mover, "play");
  expect(embeds[0].description).toMatch(/You are dealt.*roll/is);
  expect(text).toContain("Club bonus");
  expect(text.match(/is to roll|Standings/g)).toHaveLength(1);
});

describe("in a Panic!", () => {
  async function proposed() {
    const s = await scene().position({
      level: 2,
      players: [
        { assets: "Mega Yacht" },
        { assets: "Political Lobbyists, Water Rights" },
        {},
      ],
    });
    const { play } = await s.world.saved(s.channel);
    const phase = {
      kind: "panic",
      categories: [0, 1, 3],
      proposals: [],
      proposers: [],
      done: [],
      walkedAway: [],
    };
    await s.rearrange({ ...play.state, phase, panicked: true });
    await s.play(s.ann, "propose");
    return s;
  }

  test("whoever a proposal names is pinged with it", async () => {
    const s = await proposed();
    const told = s.channel.messages.findLast(
      (message) => pinged(message).length > 0,
    );
    expect([pinged(told), told.content]).toEqual([
      ["Bob"],
      expect.stringMatching(/accept proposal 1\?.*Water Rights/s),
    ]);
  });

  test("Accept tells each person who cannot use it why", async () => {
    const s = await proposed();
    expect((await s.press(s.ann, s.table, "Accept")).notice).toContain(
      "is yours",
    );
    expect((await s.press(s.cat, s.table, "Accept")).notice).toContain(
      "names no Asset of yours",
    );
  });
});

test("a quick game's ping opens with the winner, and its table gives the tie-break", async () => {
  const at = await MemoryTable.position({
    quick: true,
    seats: 2,
    round: lengthOf({ box: BOX, quick: true }, 2).lastRound,
    deck: 2,
    players: [
      { assets: "Mega Yacht, Private Island", hand: "1 Bomb" },
      { assets: "Water Rights" },
    ],
  });
  const random = quickRandom(1);
  for (let tries = 0; tries < 500 && at.table.status === "playing"; tries++) {
    const seat = at.seat(at.awaited[0]);
    const [question] = questionsFor(at, seat);
    const { picks, end } = randomWalk(question.firstStep(), random);
    if (end.result.type !== "buy")
      await at.do((change) => answer(change, seat, question, picks));
  }
  const { invite } = at.sent.at(-1).post;
  expect(at.plain(invite.ask)).toBe(
    "game over. 🏆 Ann wins, as time runs out.",
  );
  expect(at.plain(...tableCaption(at).lines)).toMatch(
    /Against Bob: \d to \d on needed Assets/,
  );
});

test("a tie-break gives its totals", () => {
  const table = position({
    seats: 2,
    players: [
      { assets: "Water Rights", hand: "3 Bombs" },
      { assets: "Mega Yacht", hand: "1 Bomb" },
    ],
    phase: { kind: "over", ending: { kind: "richest", winner: 0 } },
  });
  expect(GAMES[0].wording.tableCaption(table.view(null)).lines[1]).toBe(
    "Against {seat:1}: 1 to 1 on needed Assets, then 1 to 1 on Assets in all, then 3 to 1 on points in hand and envelope.",
  );
});

test("a deal that has just been made is not said twice, on its own screen or on the next panel", async () => {
  const s = await scene().position({ players: [{ hand: "3 Bombs" }, {}, {}] });
  await s.say(s.ann, "play");
  await s.say(s.ann, "deal pledge", {
    with: s.bob,
    give: "fetch the coffee",
    want: "bring the cake",
  });
  expect((await s.say(s.ann, "play")).text).not.toContain("fetch the coffee");
  expect(
    (await s.say(s.bob, "play")).text.match(/fetch the coffee/g),
  ).toHaveLength(1);
});
