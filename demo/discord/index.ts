/**
 * A fake Discord: REST and gateway on 127.0.0.1, for the real discord.js client.
 *
 *   const discord = await startFakeDiscord({ now });   // give the bot discord.env, or .apiUrl and .token
 *   const guild = discord.addGuild();
 *   const channel = guild.addChannel();
 *   const ann = guild.addMember("Ann", { permissions: ["ManageGuild"] });
 *
 *   const lobby = await ann.command(channel, "game new", { game: "guillotines", level: 2 });
 *   const panel = await ann.click(channel.last, "Play");   // .text .buttons .menus .files .owner .ackMs
 *   await ann.choose(panel, /Market/, "Power", /^War/);    // the menu's placeholder or position
 *   const modal = await ann.click<Modal>(panel, "Bid");
 *   await ann.submit(modal, { Amount: "12" });
 *   const choices = await ann.autocomplete(channel, "play", "move", "buy");
 *   await ann.useMessageCommand("Make it a deal", bob.say(channel, "I won't raise"));
 *
 *   await discord.until(() => channel.last.text.includes("Game over"));
 *   expect(discord.refusals).toEqual([]);
 *   await discord.stop();
 *
 * An act resolves at the bot's first real answer, which a deferral is not. Messages are live.
 *
 * Stale input   message.snapshot(), and clickRaw, chooseRaw, submitRaw and commandRaw
 * Mishaps       message.delete(), channel.denyBot("AttachFiles"), thread.archive(), .lock(), .delete(),
 *               guild.removeMember(ann), .startOutage(), .removeBot(), ann.dmsOpen = false
 * Members       guild.setNickname(ann, "Annie"), guild.addBot("Dice"), thread.memberIds, thread.name
 * Faults        discord.faults.next("editReply", "lost-reply"), .add(hook), .atRandom(seed, rates),
 *               discord.gateway.drop()
 * Records       discord.requests, .count("createMessage"), .notifications, message.notified, ann.dms,
 *               message.mentioned (who sees it highlighted now), message.tappableCommands
 * Long runs     startFakeDiscord({ keepFiles: false, keepHistory: false })
 */

export type { Button, Menu } from "./controls.ts";
export { type FakeDiscord, startFakeDiscord } from "./fake-discord.ts";
export { requireLoopback } from "./loopback.ts";
export type {
  Answer,
  Channel,
  Choice,
  Guild,
  Message,
  Modal,
  Notification,
  Person,
  Role,
} from "./model.ts";
export type { Attachment } from "./rules/contents.ts";
