import { expect, test } from "vitest";
import type { Message, Modal, Person } from "../../demo/discord/index.ts";
import { HOUR } from "../../src/tables/model/time.ts";
import { type Scene, sharedWorld } from "../harness/scenes.ts";
import { firstMove, movesBy, offerTo, onTurn } from "../harness/tables.ts";

const scene = sharedWorld();
const FOOTBALL = { game: "football" };

function offering(s: Scene, label: string): Message {
  const message = s.channel.messages.findLast(({ buttons }) =>
    buttons.some((button) => button.label === label),
  );
  if (!message) throw new Error(`Nothing offers “${label}” in:\n${s.story}`);
  return message;
}

const saved = (s: Scene) => s.world.saved(s.channel);
const seated = async (s: Scene, { id }: Person) =>
  (await saved(s)).players.some(({ userId }) => userId === id);

/** Each opens a question, and returns what answers it and says whether that took effect. */
const QUESTIONS: Record<string, (s: Scene) => Promise<() => Promise<boolean>>> =
  {
    async "a lobby"(s) {
      await s.lobby(FOOTBALL);
      return async () => {
        await s.press(s.cat, offering(s, "Join"), "Join");
        return seated(s, s.cat);
      };
    },
    async "a decision"(s) {
      const { click } = await firstMove(await s.game(FOOTBALL));
      return async () => {
        await s.world.after(click());
        return (await movesBy(s, "player")) === 1;
      };
    },
    async "a trade"(s) {
      await (await s.game(FOOTBALL)).play(s.ann, "offer bob £2m");
      const notice = offering(s, "Accept");
      return async () =>
        (await s.tap(s.bob, notice, "Accept", "Confirm")).notice.startsWith(
          "✅",
        );
    },
    async "a deal"(s) {
      await offerTo(await s.game(FOOTBALL), s.ann, s.bob);
      const notice = offering(s, "Accept");
      return async () =>
        (await s.press(s.bob, notice, "Accept")).text.includes("It's a deal");
    },
    async "a vote"(s) {
      await (await s.game(FOOTBALL)).say(s.ann, "game pace", {
        "turn-time": "2h",
      });
      const notice = offering(s, "Yes");
      return async () => {
        await s.press(s.bob, notice, "Yes");
        return (await saved(s)).turnMs === 2 * HOUR;
      };
    },
    async "an offered seat"(s) {
      await (await s.game(FOOTBALL)).say(s.bob, "game replace", {
        with: s.cat,
      });
      const notice = offering(s, "Take the seat");
      return async () => {
        await s.press(s.cat, notice, "Take the seat");
        return seated(s, s.cat);
      };
    },
    async "a confirmation"(s) {
      const asked = await (await s.game(FOOTBALL)).say(s.bob, "game leave");
      return async () => {
        await s.press(s.bob, asked, "Leave for good");
        return !(await seated(s, s.bob));
      };
    },
    async "a form"(s) {
      const person = onTurn(await s.game(FOOTBALL));
      const notes = await s.say(person, "notes");
      const form = await person.click<Modal>(notes, notes.buttons[0].label);
      return async () => {
        await s.world.after(
          person.submit(form, { [form.fields[0].label]: "Buy low" }),
        );
        return (await s.say(person, "notes")).text.includes("Buy low");
      };
    },
  };

test("every kind of open question can be answered after an hour's restart", async () => {
  const answers = [];
  for (const [name, open] of Object.entries(QUESTIONS))
    answers.push({ name, answer: await open(scene()) });
  await scene().world.restart(HOUR);
  for (const { name, answer } of answers)
    expect(await answer(), name).toBe(true);
});
