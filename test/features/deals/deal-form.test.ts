import { describe, expect, test } from "vitest";
import type {
  Channel,
  Message,
  Modal,
  Person,
} from "../../../demo/discord/index.ts";
import { guillotines } from "../../../src/games/guillotines/index.ts";
import { position } from "../../games/football/position.ts";
import { pinged, type Scene, sharedWorld } from "../../harness/scenes.ts";
import { everyRow } from "../../store/backups/samples.ts";
import { BEFORE_A_BRIBE } from "../../tables/offers.ts";

const scene = sharedWorld();
const atTable = () => scene().position(BEFORE_A_BRIBE);

const WONT_RAISE = /^I won't raise/;
const DONT_RAISE = /^You don't raise/;
const labels = ({ buttons }: Message) => buttons.map(({ label }) => label);
const chosen = ({ menus }: Message) =>
  menus.map(({ options }) => options.find((each) => each.default)?.label);

/** How many interactions it takes to have something posted in the channel. */
async function tapsToPost(s: Scene, act: () => Promise<unknown>) {
  const answered = () => s.world.discord.count("respond");
  const [before, last] = [answered(), s.channel.last];
  await act();
  expect(s.channel.last).not.toBe(last);
  return answered() - before;
}

const fromLine = (s: Scene, person: Person, line: Message) =>
  s.world.after(person.useMessageCommand("Make it a deal", line));

const sayIn = (
  s: Scene,
  room: Channel,
  person: Person,
  command: string,
  options = {},
) => s.world.after(person.command(room, command, options));

async function type(
  s: Scene,
  person: Person,
  on: Message,
  label: string,
  boxes,
) {
  const modal = await person.click<Modal>(on, label);
  return s.world.after(person.submit(modal, boxes));
}

async function backroom(s: Scene): Promise<Channel> {
  await s.say(s.ann, "deal backroom", { with: s.bob });
  return s.channel.threads[0];
}

describe("a two-sided offer", () => {
  test("takes five taps from the table, and its counter three", async () => {
    const s = await atTable();
    const offering = () =>
      s.tap(s.ann, s.table, "Deal", "Bob", WONT_RAISE, DONT_RAISE, "Send");
    expect(await tapsToPost(s, offering)).toBe(5);
    expect(s.channel.last.content).toContain(
      "Ann offers Bob: I won't raise at the next Bribe, if you don't raise at the next Bribe.",
    );
    const countering = async () => {
      const form = await s.press(s.bob, s.channel.last, "Counter");
      expect(chosen(form).join()).toMatch(/^I won't raise.*You don't raise/);
      await s.tap(s.bob, form, /^You stay out of Toys/, "Send");
    };
    expect(await tapsToPost(s, countering)).toBe(3);
    expect(s.channel.last.content).toContain("Bob counters Ann: I won't raise");
  });

  test("takes four from a line of chat, which it quotes as text, cut and with a link", async () => {
    const s = await atTable();
    const line = s.bob.say(
      s.channel,
      `||@everyone|| ${"I won't raise. ".repeat(30)}`,
    );
    const offering = async () =>
      s.tap(
        s.ann,
        await fromLine(s, s.ann, line),
        WONT_RAISE,
        DONT_RAISE,
        "Send",
      );
    expect(await tapsToPost(s, offering)).toBe(4);
    const { content } = s.channel.last;
    expect(pinged(s.channel.last)).toEqual(["Bob"]);
    expect(content).toContain("💬 Bob: “\\|\\|\\@");
    expect(content).toMatch(
      new RegExp(`…” .link..https://\\S+/${s.channel.id}/${line.id}.$`),
    );
  });

  test("from one's own line is for the rival whom it mentions, by name", async () => {
    const s = await atTable();
    const line = s.ann.say(s.channel, `${s.cat.mention} truce?`);
    const form = await fromLine(s, s.ann, line);
    expect(chosen(form)[0]).toBe("Cat");
    expect(form.text).toContain("@Cat truce?");
  });

  test("lists ten entries at first, and reaches every rarer term with two taps more", async () => {
    const s = await atTable();
    const form = await s.tap(s.ann, s.table, "Deal", "Bob");
    expect(form.menus.slice(1).map(({ options }) => options.length)).toEqual([
      10, 10,
    ]);
    await s.pick(s.ann, form, 1, "Something else…");
    const topics = form.menus[1].options.slice(0, -1);
    expect(topics.length).toBeLessThan(10);
    const reached = new Set();
    for (const { label } of topics) {
      await s.pick(s.ann, form, 1, label);
      for (const { value } of form.menus[1].options.slice(0, -1))
        reached.add(value.replace("_add:", ""));
      await s.pick(s.ann, form, 1, "Back");
      await s.pick(s.ann, form, 1, "Something else…");
    }
    const { play } = await s.world.saved(s.channel);
    const all = guillotines.promises.list(
      guillotines.rules.view(play.state, null),
      0,
      1,
    );
    expect(all.length).toBeGreaterThan(50);
    expect(reached).toEqual(new Set(all));
  });

  test("takes one command, by suggestion or as typed, and a guess is shown first", async () => {
    const s = await atTable();
    const [want] = await s.ann.autocomplete(
      s.channel,
      "deal pledge",
      "want",
      "stay out toys",
      { with: s.bob },
    );
    const pledge = (options) =>
      s.say(s.ann, "deal pledge", { with: s.bob, ...options });
    await pledge({
      give: " i WONT raise at the next bribe",
      want: want.value,
      note: "Go on",
    });
    expect(s.channel.last.content).toContain(
      "I won't raise at the next Bribe, if you stay out of Toys this Round. “Go on”",
    );
    await pledge({ want: "buy me lunch" });
    expect(s.channel.last.content).toContain("you promise “buy me lunch”");
    const guessed = await pledge({ give: "not raise" });
    expect(guessed.text).toMatch(/I won't raise.*Nothing is sent yet/s);
    expect((await s.world.saved(s.channel)).deals).toHaveLength(2);
  });
});

test("a line's author is erased from a deal by /forget-me, though they never played", async () => {
  const s = await atTable();
  const line = s.dan.say(s.channel, "Somebody should stop Cat");
  await s.tap(s.ann, await fromLine(s, s.ann, line), "Bob", "Send");
  await s.press(s.bob, s.channel.last, "Accept");
  const unsent = await fromLine(s, s.ann, line);
  expect((await s.say(s.cat, "log")).text).toContain("Dan: “Somebody should");

  await s.press(s.dan, await s.say(s.dan, "forget-me"), "Forget me");
  const rows = await everyRow({ prisma: await s.world.prisma() });
  const stored = Buffer.from(line.content).toString("base64url");
  expect(JSON.stringify(rows)).not.toMatch(new RegExp(`${s.dan.id}|${stored}`));
  expect((await s.tap(s.ann, unsent, "Bob")).text).toContain("expired");
});

describe("a promise in free words", () => {
  test("is judged from the list, and disputed from the ping", async () => {
    const s = await atTable();
    const form = await s.tap(s.ann, s.table, "Deal", "Bob");
    await type(s, s.ann, form, "In my own words…", {
      "Your promise": "be nice",
    });
    await s.press(s.ann, form, "Send");
    await s.tap(s.bob, await s.say(s.bob, "deal list"), "Broken");
    const accusation = s.channel.last;
    expect(pinged(accusation)).toEqual(["Ann"]);
    expect((await s.press(s.ann, accusation, "Dispute")).text).toContain(
      "“be nice” (called broken, and disputed)",
    );
    expect(labels(accusation)).toEqual([]);
  });

  test("goes with a football trade, and is agreed or dropped with it", async () => {
    const s = await scene().game({ game: "football" });
    await s.rearrange(position({ seats: 2 }).state);
    const lend = async () => {
      const [{ value }] = await s.ann.autocomplete(
        s.channel,
        "play",
        "move",
        "offer bob £2m",
      );
      const confirming = await s.world.after(
        s.ann.clickRaw(s.table, String(value).replace(/:(ok|go):/, ":see:")),
      );
      await type(s, s.ann, confirming, "Add a promise", {
        "Their promise, in your own words": "pay it back",
      });
      return s.channel.last;
    };
    await s.press(s.bob, await lend(), "Decline");
    expect((await s.world.saved(s.channel)).deals).toEqual([]);

    const notice = await lend();
    expect(notice.content).toMatch(/£2m.*you promise “pay it back”/s);
    const confirming = await s.press(s.bob, notice, "Accept");
    expect(confirming.text).toContain("you promise “pay it back”");
    await s.press(s.bob, confirming, "Confirm");
    await s.tap(s.ann, await s.say(s.ann, "deal list"), "Kept");
    expect(s.story).toContain("Bob **kept** their word to Ann");
  });
});

describe("a back room", () => {
  test("knows its table, and its offers are secret and for whoever is there", async () => {
    const s = await atTable();
    const room = await backroom(s);
    const story = s.story;
    for (const command of ["table", "play", "deal list"])
      expect((await sayIn(s, room, s.bob, command)).text).not.toContain("🚫");
    const sent = await sayIn(s, room, s.ann, "deal pledge", {
      give: "noRaise",
      want: "noRaise",
    });
    expect(sent.text).toContain("🤫 Ann offers Bob");
    expect(s.story).toBe(story);
    await s.tap(s.ann, sent, "Hold the next Bribe");
    expect((await s.say(s.cat, "log")).text).toMatch(/Ann .*talks/);
  });

  test("is quoted only in secret to somebody who is in it, and never in the recap", async () => {
    const s = await atTable();
    const room = await backroom(s);
    const line = s.bob.say(room, "Cat is a fool");
    for (const taps of [["Send openly"], ["Cat", "Send"], ["Send"]])
      await s.tap(
        s.ann,
        await fromLine(s, s.ann, line),
        WONT_RAISE,
        DONT_RAISE,
        ...taps,
      );
    expect((await s.say(s.bob, "log")).text).toContain("Cat is a fool");
    for (const person of [s.bob, s.bob, s.cat])
      await s.press(person, await s.say(person, "deal list"), "Accept");
    await s.say(s.addModerator(), "game end");
    const outside = [s.story];
    for (const command of ["log", "deal list"])
      outside.push((await s.say(s.cat, command)).text);
    expect(s.story).toContain("Secret deals");
    expect(outside.join()).not.toMatch(new RegExp(`fool|${room.id}`));
  });

  test("loses whoever loses their seat, even when archived, and does not gain the newcomer", async () => {
    const s = await atTable();
    const room = await backroom(s);
    room.archive();
    await s.say(s.bob, "game replace", { with: s.dan });
    await s.press(s.dan, s.channel.last, "Take the seat");
    expect(s.people(4).filter((person) => room.isVisibleTo(person))).toEqual([
      s.ann,
    ]);
  });
});

test("a newcomer is asked once about DMs, which then say only that something waits", async () => {
  const s = scene();
  await s.say(s.ann, "game new", { game: "guillotines" });
  const asked = await s.say(s.bob, "game join");
  await s.pick(s.bob, asked, 0, "12:00");
  await s.press(s.bob, asked, "Yes, DM me");
  expect(labels(await s.say(s.bob, "game join"))).toEqual([]);
  await s.say(s.bob, "settings", { "quiet-hours": "off" });
  await s.say(s.cat, "game join");
  await s.say(s.ann, "game start");

  const options = { with: s.bob, note: "Lunch?", secret: true };
  expect((await s.say(s.ann, "deal pledge", options)).text).toContain(
    "I'll DM Bob now",
  );
  const [dm, ...others] = s.bob.dms;
  expect([labels(dm), others]).toEqual([["Read it"], []]);
  expect(dm.text).not.toMatch(/Ann|Lunch/);
  expect((await s.tap(s.bob, dm, "Read it", "Accept")).text).toContain(
    "It's a deal",
  );
});

test("a hold is a main button during a Bribe, and under More… otherwise", async () => {
  const s = await atTable();
  const idle = await s.say(s.bob, "play");
  expect(labels(idle).join()).not.toContain("Hold");
  await s.tap(s.bob, idle, "More…", "Hold the next Bribe");
  await s.play(s.ann, "buy mega yacht", "leave envelope");
  expect(labels(await s.say(s.bob, "play"))).toContain("Hold for talks");
});

describe("the form", () => {
  test("takes one tap more for a pact for the whole game, and each side may have its own time", async () => {
    const s = await atTable();
    const pact = () =>
      s.tap(
        s.ann,
        s.table,
        "Deal",
        "Bob",
        WONT_RAISE,
        DONT_RAISE,
        "The whole game",
        "Send",
      );
    expect(await tapsToPost(s, pact)).toBe(6);
    expect(s.channel.last.content).toContain(
      "I won't raise at any Bribe all game, if you don't raise at any Bribe all game.",
    );
    const form = await s.tap(
      s.bob,
      s.channel.last,
      "Counter",
      "My side only: This Round",
    );
    expect(form.text).toMatch(/any Bribe this Round, if .* all game/);
  });

  test("adds a term for the time that its side already runs, and takes out what is unticked", async () => {
    const s = await atTable();
    const form = await s.tap(s.ann, s.table, "Deal", "Bob");
    await s.pick(s.ann, form, 2, "Something else…");
    await s.pick(s.ann, form, 2, "Staying out of a Market");
    await s.tap(s.ann, form, /^You stay out of Legacy/, "The whole game");
    await s.pick(s.ann, form, 2, /Legacy/, /^You stay out of Toys/);
    expect(form.text).toContain("you stay out of Legacy and Toys all game");
    await s.pick(s.ann, form, 2, /^You stay out of Toys/, "Something else…");
    await s.tap(s.ann, form, "The Bribe", /^You don't set Tax/);
    expect(form.text).toMatch(
      /you stay out of Toys all game and you don't set Tax/,
    );
    await s.pick(s.ann, form, 2);
    expect(form.text).toContain("Pick what you give");
  });

  test("makes a threat, which has no buttons to answer it", async () => {
    const s = await atTable();
    await s.tap(
      s.ann,
      s.table,
      "Deal",
      "Bob",
      "Threaten",
      DONT_RAISE,
      /^I'll set Tax/,
      "Send",
    );
    expect(s.channel.last.content).toContain(
      "Ann warns Bob: You don't raise at the next Bribe, or I'll set Tax",
    );
    expect([pinged(s.channel.last), labels(s.channel.last)]).toEqual([
      ["Bob"],
      ["Play"],
    ]);
  });

  test("reopens its boxes with what was typed, and an emptied box is taken out", async () => {
    const s = await atTable();
    const form = await s.tap(s.ann, s.table, "Deal", "Bob");
    const typed = ["I won't Audit *you*: 1. <@1> \\o/", "", "- go on"];
    const names = [
      "Your promise",
      "Their promise",
      "A note, which nobody judges",
    ];
    await type(s, s.ann, form, "In my own words…", {
      [names[0]]: typed[0],
      [names[2]]: typed[2],
    });
    const modal = await s.ann.click<Modal>(form, "In my own words…");
    expect(modal.fields.map(({ input }) => input.value ?? "")).toEqual(typed);
    await s.world.after(s.ann.submit(modal, { [names[2]]: "" }));
    await s.press(s.ann, form, "Send");
    expect(s.channel.last.content).toContain(
      "Ann promises Bob: “I won't Audit",
    );
    expect(s.channel.last.content).not.toContain("go on");
  });

  test("is never sent to whoever has taken the rival's seat since", async () => {
    const s = await atTable();
    const form = await s.say(s.ann, "deal pledge", {
      with: s.bob,
      give: "not raise",
      note: "Psst",
      secret: true,
    });
    await s.say(s.bob, "game replace", { with: s.dan });
    await s.press(s.dan, s.channel.last, "Take the seat");
    expect((await s.press(s.ann, form, "Send")).text).toMatch(
      /nothing was sent.*Psst/s,
    );
    expect((await s.press(s.ann, form, "Send")).text).toContain(
      "Choose who it is for",
    );
    expect((await s.world.saved(s.channel)).deals).toEqual([]);
  });
});

describe("a counter", () => {
  async function offered(send: string) {
    const s = await atTable();
    const form = await fromLine(s, s.ann, s.cat.say(s.channel, "Make peace"));
    await s.tap(s.ann, form, "Bob", WONT_RAISE, DONT_RAISE);
    await type(s, s.ann, form, "In my own words…", {
      "Your promise": "lunch",
      "A note, which nobody judges": "Go on",
    });
    await s.press(s.ann, form, send);
    return {
      s,
      counter: await s.tap(s.bob, await s.say(s.bob, "deal list"), "Counter"),
    };
  }

  test("keeps the note, the line and what was not changed, and shows what was", async () => {
    const { s, counter } = await offered("Send");
    await s.tap(s.bob, counter, /^I'll stay out of Toys/, "Send");
    expect(s.channel.last.content).toMatch(
      /if you don't raise at the next Bribe and you promise “lunch” Ann wrote: “Go on”\n💬 Cat: “Make peace”.*\n➕ New: I'll stay out of Toys this Round.\n➖ Dropped: I won't raise at the next Bribe.$/,
    );
  });

  test("to a secret offer leaves out what they wrote, if it is sent openly", async () => {
    const { s, counter } = await offered("Send secretly");
    await s.press(s.bob, counter, "Send openly");
    expect(s.story).toContain("Bob offers Ann");
    expect(s.channel.last.content).not.toMatch(/Go on|Make peace|counters/);
  });
});

describe("a line of chat", () => {
  test("sent as it stands is its author's promise, and can be judged", async () => {
    const s = await atTable();
    await s.tap(
      s.ann,
      await fromLine(s, s.ann, s.bob.say(s.channel, "I won't Audit you")),
      "Send",
    );
    await s.press(s.bob, s.channel.last, "Accept");
    await s.tap(s.ann, await s.say(s.ann, "deal list"), "Broken");
    expect(s.story).toContain(
      "Bob **broke** their word to Ann, says Ann: “I won't Audit you”",
    );
  });

  test("from a back room becomes a promise without its words coming out", async () => {
    const s = await atTable();
    const room = await backroom(s);
    await s.tap(
      s.ann,
      await fromLine(s, s.ann, s.ann.say(room, "I'll sink Cat")),
      "Send",
    );
    expect((await s.say(s.bob, "deal list")).text).toMatch(
      /did Ann keep it.*I'll sink Cat/s,
    );
    await s.say(s.addModerator(), "game end");
    expect(s.story).toContain("Ann promises Bob");
    expect(s.story + (await s.say(s.cat, "deal list")).text).not.toContain(
      "sink",
    );
  });

  test("is read from a forwarded message", async () => {
    const s = await atTable();
    const said = s.bob.say(s.world.guild.addChannel(), "Toys are all yours");
    const form = await fromLine(s, s.ann, s.bob.forward(said, s.channel));
    expect(form.text).toContain("Toys are all yours");
  });

  test("on a server that the bot has not joined is answered in words", async () => {
    const s = await atTable();
    const guild = s.world.discord.addGuild();
    const channel = guild.addChannel();
    guild.addMember(s.ann);
    guild.removeBot();
    const reply = await fromLine(s, s.ann, s.ann.say(channel, "Truce?"));
    expect(reply.text).toMatch(/^🚫/);
    expect(reply.text).not.toContain("went wrong");
  });
});

test("/deal pledge can be addressed to a computer, however its name is typed", async () => {
  const s = await atTable();
  await s.leave(s.cat);
  const suggested = await s.ann.autocomplete(
    s.channel,
    "deal pledge",
    "computer",
  );
  expect(suggested.map(({ name }) => name)).toEqual(["Hedge Bot"]);
  const pledge = (computer) =>
    s.say(s.ann, "deal pledge", { computer, give: "noRaise", want: "noRaise" });
  expect((await pledge(" hedge ")).text).toContain("Hedge Bot accepts");
  expect((await pledge("Deep Thought")).text).toContain(
    "can't tell which computer",
  );
});
