// The least that any bot could do for a move: acknowledge, read, save, and edit its reply.
import { Client, Events, GatewayIntentBits, MessageFlags } from "discord.js";
import { requireLoopback } from "../../../demo/discord/loopback.ts";
import { openDatabase } from "../../../src/store/database.ts";

const { DATABASE_URL = "", DISCORD_API_URL = "", DISCORD_TOKEN } = process.env;
const { prisma } = await openDatabase(DATABASE_URL);
const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api: requireLoopback(DISCORD_API_URL) },
});
let written = 1_000_000;

client.on(Events.InteractionCreate, async (interaction) => {
  if (!interaction.isButton()) return;
  if (interaction.message.flags.has(MessageFlags.Ephemeral))
    await interaction.deferUpdate();
  else await interaction.deferReply({ flags: MessageFlags.Ephemeral });

  const [tableId = "", handsOff] = interaction.customId.split(":");
  const { version, data, guildId } = await prisma.table.findUniqueOrThrow({
    where: { id: tableId },
  });
  const row = { tableId, number: ++written, data: data.slice(0, 300) };
  const due = { dueAt: new Date(Date.now() + 86_400_000) };
  await prisma.$transaction(async (tx) => {
    await tx.table.updateMany({
      where: { id: tableId, version },
      // Rotated, since SQLite does not write a page that has not changed.
      data: { data: data.slice(1) + data[0], version: version + 1 },
    });
    await tx.deadline.upsert({
      where: { tableId },
      create: { tableId, guildId, ...due },
      update: due,
    });
    await tx.entry.createMany({ data: row });
    if (handsOff)
      await tx.post.createMany({
        data: { ...row, guildId, leasedUntil: new Date(0) },
      });
  });
  await interaction.editReply(`✅ Move ${written}`);
});
client.once(Events.ClientReady, () => console.log('{"msg":"Ready."}'));
await client.login(DISCORD_TOKEN);
