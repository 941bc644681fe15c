import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { escapeText, markdown } from "../../src/discord/render/markdown.ts";
import { quickRandom } from "../../src/engine/random.ts";
import { ok } from "../../src/engine/result.ts";
import { finish } from "../../src/engine/steps.ts";
import { nameOf, plainText, verbatim } from "../../src/engine/text.ts";
import { searchMoves } from "../../src/features/play/move-search.ts";
import { GAMES } from "../../src/games/index.ts";
import { openDatabase } from "../../src/store/database.ts";
import { PackedPickStore } from "../../src/store/packed-picks.ts";
import {
  readDuration,
  readTurnTime,
  writeDuration,
} from "../../src/tables/model/durations.ts";
import { LIMITS } from "../../src/tables/model/limits.ts";
import { DAY, SECOND } from "../../src/tables/model/time.ts";
import {
  localTime,
  placeOf,
  readQuietHours,
  writeQuietHours,
} from "../../src/tables/people/time-zones.ts";
import { readZone } from "../../src/tables/people/zone-search.ts";
import { systemClock } from "../../src/tables/runtime/clock.ts";
import { PickPacker } from "../../src/tables/runtime/pick-packer.ts";
import { playAtRandom } from "../games/random-play.ts";
import { customId, ID_KINDS, readCustomId } from "../harness/custom-ids.ts";
import { createTestDatabase } from "../harness/database.ts";

fc.configureGlobal({ seed: 1, numRuns: 300 });

/** Mostly a parser's own words in any order, since noise alone is refused at the first sign. */
function jumbleOf(words: string) {
  const signs = [
    " ",
    "",
    "\0",
    "\n",
    "💣",
    "\ud800",
    "０",
    "__proto__",
    "1e309",
    "9".repeat(30),
  ];
  const word = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(...words.split(" ")) },
    { weight: 2, arbitrary: fc.nat(70).map(String) },
    fc.constantFrom(...signs),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  return fc
    .tuple(fc.array(word, { maxLength: 6 }), fc.constantFrom("", " "))
    .map(([parts, gap]) => parts.join(gap).slice(0, LIMITS.searchLength));
}

test("a custom id is read as no action or as its own, and is written back to mean the same", () => {
  const actions = Object.keys(ID_KINDS);
  const part = fc.oneof(
    fc.constantFrom("t", "0", "1", "yes", "ok", ""),
    jumbleOf(". + ~ - : go"),
  );
  let read = 0;
  fc.assert(
    fc.property(
      fc.constantFrom(...actions),
      fc.array(part, { maxLength: 5 }),
      (named, parts) => {
        const text = ["1", named, ...parts].join(":");
        for (const action of actions) {
          const args = readCustomId(action, text);
          if (args === null) continue;
          read++;
          expect(action).toBe(named);
          expect(readCustomId(action, customId(action, ...args))).toEqual(args);
        }
      },
    ),
  );
  expect(read).toBeGreaterThan(10);
});

test("whatever is typed as a turn time is refused, or is off, or lies within its bounds", () => {
  fc.assert(
    fc.property(
      jumbleOf("s m h d w min days Hours . , and - off 1.5 2h"),
      (typed) => {
        const read = readTurnTime(typed);
        if (!read.ok || read.value === null) return true;
        return (
          Number.isInteger(read.value) &&
          read.value >= 30 * SECOND &&
          read.value <= 14 * DAY
        );
      },
    ),
  );
});

test("a duration is read back as it was written, in any case and spacing", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 30 * 86_400 }),
      fc.constantFrom("", " ", "\t "),
      (seconds, gap) => {
        const typed = writeDuration(seconds * SECOND)
          .toUpperCase()
          .replaceAll(" ", gap);
        expect(readDuration(typed)).toBe(seconds * SECOND);
      },
    ),
  );
});

test("whatever is typed as quiet hours is refused, or is a night within the limit that reads back the same", () => {
  const time = fc.oneof(
    fc
      .tuple(
        fc.nat(25),
        fc.constantFrom("", ":00", ".30", ":60", "am", " PM", "00"),
      )
      .map((parts) => parts.join("")),
    jumbleOf(": . am pm 00 24"),
  );
  fc.assert(
    fc.property(
      time,
      fc.constantFrom("-", " to ", "–", " "),
      time,
      (...parts) => {
        const read = readQuietHours(parts.join(""));
        if (!read.ok || read.value === null) return;
        const { from, to } = read.value;
        expect((to - from + 1440) % 1440).toSatisfy(
          (minutes) => minutes > 0 && minutes <= LIMITS.quietHours * 60,
        );
        expect(readQuietHours(writeQuietHours(read.value))).toEqual(read);
      },
    ),
  );
});

describe("filling in placeholders", () => {
  const typing = jumbleOf(
    "{seat:0} {seat:9} {time:1} {verbatim:QQ} {small:} ** { } : $& $1",
  );

  test("shows a name or typed text exactly, whatever placeholders it holds", () => {
    fc.assert(
      fc.property(typing, typing, (name, typed) => {
        // Half an emoji has no spelling in UTF-8, and Discord sends none.
        const whole = Buffer.from(typed).toString();
        const text = `**${nameOf(0)}** says ${verbatim(typed)}${nameOf(0)}`;
        expect(plainText(text, [name])).toBe(`${name} says ${whole}${name}`);
        expect(markdown(text, [name])).toBe(
          `**${escapeText(name)}** says ${escapeText(whole)}${escapeText(name)}`,
        );
      }),
    );
  });

  test("never fails on a malformed one, and leaves other words alone", () => {
    const malformed = fc
      .tuple(
        fc.constantFrom("seat", "time", "verbatim", "small", "other"),
        jumbleOf("- _ x 0 length constructor"),
      )
      .map(([kind, value]) => `{${kind}:${value}}`);
    fc.assert(
      fc.property(malformed, (token) => {
        for (const write of [plainText, markdown])
          expect(write(`Before ${token} after`, ["Ann"])).toMatch(
            /^Before .* after$/s,
          );
      }),
    );
  });
});

async function zonesFor(typed: string) {
  const read = await readZone(typed, Date.parse("2027-01-15"));
  return read.ok ? read.value.map(({ zone }) => zone) : [];
}

test("whatever is typed as a time zone is refused, or is a zone with a clock that reads back the same", async () => {
  let read = 0;
  await fc.assert(
    fc.asyncProperty(
      jumbleOf("Europe/ London new York utc UTC São Paulo ( ) + / _ . Etc/GMT"),
      async (typed) => {
        for (const zone of await zonesFor(typed)) {
          read++;
          expect(localTime(zone, 0)).toMatch(/^\d\d:\d\d$/);
          expect(await zonesFor(zone)).toEqual([zone]);
        }
      },
    ),
  );
  expect(read).toBeGreaterThan(5);
});

test("every time zone is read back from its name, in any case and with anything in brackets", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...Intl.supportedValuesOf("timeZone")),
      jumbleOf(": ( ) 12:00"),
      async (zone, aside) => {
        const typed = `${zone.toUpperCase()} (${aside.replaceAll("\n", " ")})`;
        expect(await zonesFor(typed)).toEqual([zone]);
      },
    ),
    { numRuns: 100 },
  );
});

test("the city after which a zone is named always leads to that zone's time", async () => {
  const timesIn = (zone: string) =>
    [0, 182]
      .map((days) => localTime(zone, Date.parse("2027-01-15") + days * DAY))
      .join();
  for (const zone of Intl.supportedValuesOf("timeZone"))
    expect((await zonesFor(placeOf(zone))).map(timesIn), zone).toContain(
      timesIn(zone),
    );
});

describe("a draft", () => {
  let drafts: PickPacker;
  beforeAll(async () => {
    const database = await createTestDatabase();
    const opened = await openDatabase(database.url);
    drafts = new PickPacker(new PackedPickStore(opened.prisma), systemClock);
    return async () => {
      await opened.close();
      await database.remove();
    };
  });

  test("unpacks to the picks that were packed, however long", async () => {
    const anyPicks = fc.array(fc.stringMatching(/^[\w+-]{0,12}$/), {
      maxLength: 9,
    });
    await fc.assert(
      fc.asyncProperty(anyPicks, async (picks) => {
        const packed = drafts.pack(picks);
        await drafts.save();
        expect(packed).toMatch(/^[\w.+-]{0,36}$/);
        expect(await drafts.unpack(packed)).toEqual(ok(picks));
      }),
      { numRuns: 100 },
    );
  });

  test("that nobody packed is refused, or holds only what it spells out", async () => {
    await fc.assert(
      fc.asyncProperty(jumbleOf(". .. + % _ ' a1 buy"), async (packed) => {
        const picks = await drafts.unpack(packed);
        if (picks.ok) expect(["", ...picks.value].join(".")).toBe(packed);
        else expect(picks.reason).toContain("expired");
      }),
    );
  });
});

describe.each(GAMES)("searching the moves of $name", (game) => {
  const { id, rules } = game;
  test("finds only moves that the rules accept, whatever is typed", () => {
    const options =
      id === "football" ? { quick: true } : { level: 4, cheating: true };
    const moments = playAtRandom(game, { options, seats: 3 }, 1);
    const typing = jumbleOf(
      "buy invest bid offer sell Ann roll pass £ m 12.5m $3 + ( * \\ bombs",
    );
    fc.assert(
      fc.property(fc.nat(moments.length - 1), typing, (index, typed) => {
        const { before, seat } = moments[index];
        const view = rules.view(before, seat);
        const questions = rules.decisions(view).map((decision) => ({
          id: "",
          decision,
          firstStep: () => rules.steps(view, decision),
        }));
        const { moves } = searchMoves(questions, {
          typed,
          names: ["Ann", "(*", "Bob"],
          most: 5,
        });
        for (const { question, picks, end } of moves) {
          expect(finish(question.firstStep(), picks)).toMatchObject({
            value: { result: end.result },
          });
          expect(rules.apply(before, seat, end.result, quickRandom(1)).ok).toBe(
            true,
          );
        }
      }),
      { numRuns: 30 },
    );
  });
});
