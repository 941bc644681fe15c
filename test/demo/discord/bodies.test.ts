import type { ChatInputCommandInteraction as Command } from "discord.js";
import { expect, test } from "vitest";
import { button, modal, row, select, setUp, textInput } from "./setup.ts";

const many = <T>(count: number, make: (id: string) => T) =>
  Array.from({ length: count }, (_, index) => make(`n${index}`));
const x = (length: number) => "x".repeat(length);
const rows = (...components: object[]) => ({ components });
const invalid = (reason: string) => ({
  status: 400,
  code: 50035,
  message: expect.stringContaining(reason),
});

test("a message at every limit is accepted", async () => {
  const { post, channel } = await setUp();
  await post({
    content: x(2000),
    embeds: [{ description: x(4096) }, { description: x(1904) }],
    components: [
      row(select("menu", many(25, String))),
      ...many(4, (id) =>
        row(
          ...many(5, (each) =>
            button(id + each, { label: x(80), emoji: { name: "⚔" } }),
          ),
        ),
      ),
    ],
  });
  expect(channel.last.buttons).toHaveLength(20);
});

test.each([
  ["2,000 characters", { content: x(2001) }],
  [
    "6,000 characters",
    { embeds: [{ description: x(4000) }, { description: x(2001) }] },
  ],
  ["embeds.0.title", { embeds: [{ title: x(257) }] }],
  [
    "embeds.0.fields",
    { embeds: [{ fields: many(26, (name) => ({ name, value: name })) }] },
  ],
  [
    "a name and a value",
    { embeds: [{ fields: [{ name: "Hand", value: "" }] }] },
  ],
  ["an embed is empty", { embeds: [{ color: 1 }] }],
  ["at most 5 rows", rows(...many(6, (id) => row(button(id))))],
  ["components.0.components:", rows(row(...many(6, button)))],
  [
    "components.0.components.0.custom_id",
    rows(row(button("a", { custom_id: x(101) }))),
  ],
  [
    'custom id "a" is used twice',
    rows(row(button("a")), row(select("a", ["A"]))),
  ],
  ["a label or an emoji", rows(row(button("a", { label: "" })))],
  ["only a link button", rows(row(button("a", { style: 5 })))],
  ["not an emoji", rows(row(button("a", { emoji: { name: "★" } })))],
  ["a row to itself", rows(row(button("a"), select("b", ["B"])))],
  ["options: Too small", rows(row(select("a", [])))],
  ["options: Too big", rows(row(select("a", many(26, String))))],
  ["option value", rows(row(select("a", ["Ace", "ace"])))],
  [
    "exceeds the number of options",
    rows(row(select("a", ["A"], { max_values: 2 }))),
  ],
  [
    "both parsed and listed",
    { content: "a", allowed_mentions: { parse: ["users"], users: ["1"] } },
  ],
  ["nonce", { content: "a", nonce: x(26) }],
  ["can be ephemeral", { content: "a", flags: 64 }],
  ["attachment 7 is not there", { content: "a", attachments: [{ id: "7" }] }],
])("a message is refused: %s", async (reason, body) => {
  const { discord, post, channel } = await setUp();
  await expect(post(body)).rejects.toMatchObject(invalid(reason));
  expect(discord.refusals).toMatchObject([{ status: 400, code: 50035 }]);
  expect(channel.messages).toEqual([]);
});

test("a message cannot be empty, when posted or after an edit", async () => {
  const { post, text } = await setUp();
  await expect(post({ content: " " })).rejects.toMatchObject({ code: 50006 });
  const sent = await text.send({ embeds: [{ title: "Table" }] });
  await expect(sent.edit({ embeds: [] })).rejects.toMatchObject({
    code: 50006,
  });
});

test("an edit keeps the files unless it lists the attachments to keep", async () => {
  const { channel, text } = await setUp();
  const file = (name: string) => ({
    name,
    attachment: Buffer.from(name),
    description: "Alt",
  });
  const embeds = [{ image: { url: "attachment://a.png" } }];
  const sent = await text.send({
    content: "Table",
    embeds,
    files: [file("a.png")],
  });
  expect(sent.attachments.size).toBe(0);
  expect((await sent.edit({ embeds: [] })).attachments.size).toBe(1);
  await sent.edit({ files: [file("b.png")] });
  expect(channel.last.files).toMatchObject([
    { bytes: Buffer.from("b.png"), description: "Alt" },
  ]);
  await sent.edit({ attachments: [] });
  expect(channel.last.files).toEqual([]);
});

test("a file over 10 MiB is refused", async () => {
  const { text } = await setUp();
  const files = [Buffer.alloc(10 * 1024 * 1024 + 1)];
  await expect(text.send({ files })).rejects.toMatchObject({
    status: 413,
    code: 40005,
  });
});

const command = (name: string, more = {}) => ({
  name,
  description: "About",
  ...more,
});
const option = (name: string, more = {}) => command(name, { type: 3, ...more });
const taking = (...options: object[]) => [command("play", { options })];

test.each([
  ['"Play" is not a valid name', [command("Play")]],
  ['"my move" is not a valid name', taking(option("my move"))],
  ["needs a description", [command("play", { description: "" })]],
  ["description: Too big", [command("play", { description: x(101) })]],
  ["command name", [command("play"), command("play")]],
  [
    "required options first",
    taking(option("a"), option("b", { required: true })),
  ],
  ["mixes subcommands", taking(option("a"), option("b", { type: 1 }))],
  [
    "choices and autocomplete",
    taking(
      option("a", { autocomplete: true, choices: [{ name: "a", value: "a" }] }),
    ),
  ],
])("commands are refused: %s", async (reason, body) => {
  const { client } = await setUp();
  const registering = client.rest.put(
    `/applications/${client.user.id}/commands`,
    { body },
  );
  await expect(registering).rejects.toMatchObject(invalid(reason));
});

test.each([
  ["at most 5 components", modal(...many(6, textInput))],
  ["used twice", modal(textInput("a"), textInput("a"))],
  ["title: Too big", { ...(modal(textInput("a")) as object), title: x(46) }],
  [
    "wrapped in a Label",
    {
      custom_id: "a",
      title: "A",
      ...rows(row(textInput("a", { label: "A" }))),
    },
  ],
])("a modal is refused: %s", async (reason, body) => {
  const { channel, ann, receive } = await setUp();
  const { interaction } = await receive<Command>(ann.command(channel, "ping"));
  await expect(interaction.showModal(body as never)).rejects.toMatchObject(
    invalid(reason),
  );
});
