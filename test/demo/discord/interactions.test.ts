import {
  type AutocompleteInteraction,
  type ChatInputCommandInteraction as Command,
  type Interaction,
  MessageFlags,
  Routes,
} from "discord.js";
import { expect, test } from "vitest";
import { button, modal, row, setUp, textInput } from "./setup.ts";

const flags = MessageFlags.Ephemeral;

/** Responds past discord.js's own record of what has been sent. */
function respond(
  { client, id, token }: Interaction,
  type: number,
  data?: object,
) {
  return client.rest.post(Routes.interactionCallback(id, token), {
    body: { type, data },
    auth: false,
  });
}

async function ping(settings = {}) {
  const world = await setUp(settings);
  return {
    ...world,
    ...(await world.receive<Command>(world.ann.command(world.channel, "ping"))),
  };
}

test("there is only one first response", async () => {
  const { interaction } = await ping();
  await interaction.deferReply();
  await expect(respond(interaction, 4, { content: "a" })).rejects.toMatchObject(
    { code: 40060 },
  );
  await expect(
    respond(interaction, 9, modal(textInput("a"))),
  ).rejects.toMatchObject({ code: 40060 });
});

test("a late first response is refused, and the person is told", async () => {
  const { interaction, answer } = await ping({ ackWindowMs: 10 });
  await expect(answer).rejects.toThrow(
    "Ann's /ping was not acknowledged within 10 ms",
  );
  await expect(interaction.reply("Late")).rejects.toMatchObject({
    status: 404,
    code: 10062,
  });
});

test("a deferral is not an answer", async () => {
  const { interaction, answer } = await ping({ timeoutMs: 10 });
  await interaction.deferReply();
  await expect(answer).rejects.toThrow("was deferred and then not answered");
});

test("a token works from the first response until 15 minutes have passed", async () => {
  const { clock, interaction } = await ping();
  await expect(interaction.webhook.send("Early")).rejects.toMatchObject({
    code: 10015,
  });
  await interaction.reply("One");
  clock.now += 15 * 60_000 - 1;
  await interaction.editReply("Two");
  clock.now += 1;
  await expect(interaction.editReply("Three")).rejects.toMatchObject({
    status: 401,
    code: 50027,
  });
});

test("each kind of interaction takes only its own responses", async () => {
  const { interaction, ann, channel, receive } = await ping();
  await expect(respond(interaction, 6)).rejects.toThrow(
    "DeferredMessageUpdate",
  );
  const submit = await receive(ann.submitRaw(channel, "form", { a: "1" }));
  await expect(
    respond(submit.interaction, 9, modal(textInput("a"))),
  ).rejects.toThrow("with Modal");
  const typing = await receive<AutocompleteInteraction>(
    ann.autocomplete(channel, "game new", "game"),
  );
  await expect(respond(typing.interaction, 5)).rejects.toMatchObject({
    code: 50035,
  });
  const choices = Array.from({ length: 26 }, (_, index) => ({
    name: `${index}`,
    value: `${index}`,
  }));
  await expect(typing.interaction.respond(choices)).rejects.toMatchObject({
    code: 50035,
  });
});

test("a follow-up straight after a public defer is public, whatever its flag", async () => {
  const { interaction, channel, ann } = await ping();
  await interaction.deferReply();
  await interaction.followUp({ content: "Leaked", flags });
  await interaction.followUp({ content: "Private", flags });
  expect(channel.messages.map(({ text }) => text)).toEqual(["Leaked"]);
  expect(channel.ephemerals).toMatchObject([{ text: "Private", owner: ann }]);
});

test("an ephemeral reply stays its owner's, and only a token reaches it", async () => {
  const { interaction, channel, text, ann, bob } = await ping();
  await interaction.deferReply({ flags });
  const { id } = await interaction.editReply({
    components: [row(button("Buy"))],
    flags: [],
  });
  const [panel] = channel.seenBy(ann);
  expect([channel.messages, channel.seenBy(bob)]).toEqual([[], []]);
  await expect(panel && bob.click(panel, "Buy")).rejects.toThrow(
    "Bob cannot see",
  );
  await expect(text.messages.edit(id, "Pushed")).rejects.toMatchObject({
    code: 10008,
  });
});

test("a reply that was dismissed cannot be edited", async () => {
  const { interaction, channel } = await ping();
  await interaction.reply({ content: "Hand", flags });
  channel.ephemerals[0]?.delete();
  await expect(interaction.editReply("Hand")).rejects.toMatchObject({
    code: 10008,
  });
});
