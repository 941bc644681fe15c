// People haggle at random, through Discord, while seats change hands, people are forgotten and the
// bot restarts. The test keeps its own list of who promised what to whom, and holds the bot to it.
import { describe, expect, onTestFinished, test, vi } from "vitest";
import type { Message, Person } from "../../../demo/discord/index.ts";
import { pickOne, type Random } from "../../../src/engine/random.ts";
import { plainText } from "../../../src/engine/text.ts";
import * as verdicts from "../../../src/tables/actions/verdicts.ts";
import * as holders from "../../../src/tables/model/holders.ts";
import { judgedIn } from "../../../src/tables/model/promises.ts";
import { reputationOf } from "../../../src/tables/model/reputation.ts";
import { HOUR } from "../../../src/tables/model/time.ts";
import { customId } from "../../harness/custom-ids.ts";
import { Scene } from "../../harness/scenes.ts";
import { testChance } from "../../harness/seed.ts";
import { openWorld } from "../../harness/world.ts";

const STEPS = 70;
const MARK = /pledge\d+x/g;

/** Every promise is in own words that no other has, so that it can be traced wherever it shows. */
interface Marked {
  readonly by: Person;
  readonly to: Person;
  readonly secret: boolean;
}

class Haggling {
  readonly promises = new Map<string, Marked>();
  readonly seated: Person[];
  readonly unsent: { owner: Person; form: Message }[] = [];
  handovers = 0;

  constructor(
    readonly s: Scene,
    readonly random: Random,
  ) {
    this.seated = s.people(3);
  }

  mark(promise: Marked): string {
    const mark = `pledge${this.promises.size}x`;
    this.promises.set(mark, promise);
    return `to honour ${mark}`;
  }

  /** Sends a deal, or leaves it on its form. */
  async propose(from: Person): Promise<void> {
    const { s, random } = this;
    const to = pickOne(
      this.seated.filter((other) => other !== from),
      random,
    );
    const secret = random.below(3) > 0;
    const give = this.mark({ by: from, to, secret });
    const want =
      random.below(2) === 0
        ? this.mark({ by: to, to: from, secret })
        : undefined;
    if (random.below(3) > 0) {
      await s.say(from, "deal pledge", {
        with: to,
        secret,
        give,
        want,
        threat: random.below(4) === 0,
      });
      return;
    }
    const form = await s.say(from, "deal pledge", { with: to, secret });
    const modal = await from.click(form, "In my own words…");
    await s.world.after(from.submit(modal, { "Your promise": give }));
    this.unsent.push({ owner: from, form });
  }

  async sendOldForm(): Promise<void> {
    const { owner, form } = this.unsent.shift() ?? {};
    if (form) await this.s.press(owner, form, "Send");
  }

  /** Presses Accept or a verdict on any deal at all, whether or not it was ever shown to them. */
  async answer(person: Person): Promise<void> {
    const { s, random } = this;
    const { id, deals } = await s.world.saved(s.channel);
    for (const deal of deals.slice(-4)) {
      const button = deal.agreed
        ? customId(
            "verdict",
            id,
            deal.id,
            pickOne(["kept", "broken", "disputed"], random),
          )
        : customId("deal", id, deal.id, "accept");
      if (random.below(3) === 0) continue;
      const reply = await s.world.after(person.clickRaw(s.table, button));
      const parties = this.marksIn(deal).flatMap(({ by, to }) => [by, to]);
      if (reply.notice.startsWith("✅"))
        expect(parties, "a stranger judged").toContain(person);
    }
  }

  async replace(leaver: Person, isForgotten: boolean): Promise<void> {
    const { s } = this;
    const newcomer = s.world.guild.addMember(`Newcomer ${++this.handovers}`);
    await s.say(leaver, "game replace", { with: newcomer });
    if (isForgotten)
      await s.press(leaver, await s.say(leaver, "forget-me"), "Forget me");
    const { id, invitations } = await s.world.saved(s.channel);
    await s.world.after(
      newcomer.clickRaw(
        s.table,
        customId("seat", id, invitations[0].id, "yes"),
      ),
    );
    this.seated[this.seated.indexOf(leaver)] = newcomer;
    await s.say(newcomer, "play");
  }

  marksIn({
    gives,
    wants,
  }: {
    gives: { code: string }[];
    wants: { code: string }[];
  }): Marked[] {
    const words = plainText(
      [...gives, ...wants].map(({ code }) => code).join(),
      [],
    );
    return (words.match(MARK) ?? []).map((mark) => this.promises.get(mark));
  }

  async checkWhatIsShown(): Promise<void> {
    const { s } = this;
    for (const person of this.seated) {
      await s.say(person, "deal list");
      await s.say(person, "log");
    }
    for (const { text, owner } of [
      ...s.channel.messages,
      ...s.channel.ephemerals,
    ]) {
      for (const mark of text.match(MARK) ?? []) {
        const { by, to, secret } = this.promises.get(mark);
        if (secret) expect([by, to], "a secret was shown").toContain(owner);
      }
    }
  }

  async checkWhoIsCharged(): Promise<number> {
    const table = await this.s.world.saved(this.s.channel);
    const judged = judgedIn(table.deals);
    for (const holder of holders.distinctHolders(table)) {
      const own = judged.filter(({ stored }) => {
        const [marked] = this.marksIn({ gives: [stored], wants: [] });
        // The words of somebody who was forgotten are erased, so those can no longer be traced.
        return (
          !marked || holder.userId === null || marked.by.id === holder.userId
        );
      });
      const record = Object.values(reputationOf(table, holder, table.deals));
      const charged = record.reduce((sum, count) => sum + count, 0);
      expect(charged, "a stranger was charged").toBeLessThanOrEqual(own.length);
      if (holder.name.endsWith("Bot"))
        expect(charged, "a stranger was charged").toBe(0);
    }
    for (const deal of table.deals) {
      const isOpen = [...deal.gives, ...deal.wants].some(
        ({ verdict }) => !verdict,
      );
      for (const { by, to } of isOpen ? this.marksIn(deal) : [])
        expect(this.seated, "a promise outlived its party").toEqual(
          expect.arrayContaining([by, to]),
        );
    }
    return judged.length;
  }
}

async function haggle(): Promise<{ verdicts: number; handovers: number }> {
  const world = await openWorld();
  const s = await new Scene(world).game(
    { game: "guillotines", "turn-time": "off" },
    3,
  );
  const random = testChance();
  const haggling = new Haggling(s, random);
  let verdicts = 0;
  for (let step = 0; step < STEPS; step++) {
    const person = pickOne(haggling.seated, random);
    const roll = random.below(100);
    if (roll < 42) await haggling.propose(person);
    else if (roll < 52) await haggling.sendOldForm();
    else if (roll < 80) await haggling.answer(person);
    else if (roll < 94) {
      // Pings are rationed by the hour, and an invitation needs one.
      await world.pass(HOUR);
      await haggling.replace(person, roll >= 90);
      await haggling.checkWhatIsShown();
    } else await world.restart();
    verdicts = await haggling.checkWhoIsCharged();
  }
  await haggling.checkWhatIsShown();
  return { verdicts, handovers: haggling.handovers };
}

test.each([1, 2, 3, 4])(
  "in run %i no promise is charged to, judged by or shown to somebody who was no party to it",
  async () => {
    const { verdicts, handovers } = await haggle();
    expect(Math.min(verdicts, handovers)).toBeGreaterThan(2);
  },
);

describe("a planted fault is caught", () => {
  const plants: Record<string, () => unknown> = {
    "a promise outlived its party": () =>
      vi.spyOn(verdicts, "endPromisesOf").mockReturnValue(),
    "a secret was shown": () =>
      vi
        .spyOn(holders, "wasAmong")
        .mockImplementation((_, seat, seats) => seats.includes(seat)),
  };

  test.each(Object.keys(plants))("%s", async (fault) => {
    onTestFinished(() => void vi.restoreAllMocks());
    plants[fault]();
    await expect(haggle()).rejects.toThrow(fault);
  });
});
