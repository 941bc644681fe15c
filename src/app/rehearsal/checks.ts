import {
  ChannelType,
  InteractionResponseType,
  MessageFlags,
  Routes,
} from "discord.js";
import { fetchChannel } from "../../discord/api/channels.ts";
import { modalOf } from "../../discord/render/components.ts";
import { BLANK, createdSchema, imageIn } from "../../discord/render/payload.ts";
import {
  button,
  menu,
  type Row,
  type ScreenEmbed,
} from "../../discord/render/screen.ts";
import { required } from "../../engine/result.ts";
import type { SampleTable } from "./sample-table.ts";
import { insist, type Press, type Sent, type Stage } from "./stage.ts";

const { DeferredChannelMessageWithSource, DeferredMessageUpdate, Modal } =
  InteractionResponseType;

/** One thing that the bot assumes of Discord. */
export interface Check {
  readonly name: string;
  /** An earlier check, without which this one cannot be tried. */
  readonly needs?: string;
  /** What to do if Discord refuses it. */
  readonly mend?: string;
  /** What the operator must do for it. */
  readonly asks?: string;
  /** Returns what it found. */
  run(): Promise<string>;
}

function shows({ embeds: [embed] }: Sent, name: string): boolean {
  return imageIn(embed ?? {}) === name;
}

function permissions(names: string): string {
  return `Give the bot ${names} in this channel.`;
}

function unaided(stage: Stage, { payload, picture }: SampleTable): Check[] {
  let table: Sent | undefined;
  return [
    {
      name: "Table",
      mend: permissions("Send Messages, Embed Links and Attach Files"),
      async run(): Promise<string> {
        table = await stage.post({
          ...payload,
          text: "🎭 A rehearsal. This table is not real.",
        });
        insist(
          shows(table, picture.name),
          "The table was posted without its picture.",
        );
        return "posted, with its picture.";
      },
    },
    {
      name: "Edit",
      needs: "Table",
      async run(): Promise<string> {
        const text = "🎭 A rehearsal. This table has been edited.";
        const edited = await stage.edit(required(table, "table").id, {
          text,
          rows: [],
        });
        insist(edited.content === text, "The words did not change.");
        insist(shows(edited, picture.name), "The picture was lost.");
        return "the words changed, and the picture stayed.";
      },
    },
    {
      name: "Nonce",
      mend: permissions("Send Messages"),
      async run(): Promise<string> {
        const twice = {
          text: "🎭 This was sent twice, and shows once.",
          nonce: stage.id("once"),
        };
        const [first, second] = [
          await stage.post(twice),
          await stage.post(twice),
        ];
        insist(
          first.id === second.id,
          "A message sent twice showed twice, so a crash or a retry can repeat a post.",
        );
        return "a message sent twice showed once.";
      },
    },
    {
      name: "Thread",
      mend: permissions("Send Messages in Threads"),
      async run(): Promise<string> {
        const threadId = await stage.openThread("Public");
        await stage.archive(threadId);
        await stage.post(
          { text: "🎭 A post reopens an archived thread." },
          threadId,
        );
        const { thread_metadata } = await fetchChannel(stage.rest, threadId);
        insist(
          !thread_metadata?.archived,
          "A post did not reopen an archived thread.",
        );
        return "opened, archived, and reopened by a post.";
      },
    },
  ];
}

function withOperator(stage: Stage, { picture }: SampleTable): Check[] {
  let latest: Press | undefined;
  const last = (): Press => required(latest, "press");
  const taken = async (...names: string[]): Promise<Press> => {
    const press = await stage.press(...names);
    await stage.respond(press, DeferredMessageUpdate);
    latest = press;
    return press;
  };
  const yesOrNo = (name: string): Row[] => [
    [
      button("Yes", stage.id(`${name}-yes`), "success"),
      button("No", stage.id(`${name}-no`)),
    ],
  ];
  const saysYes = async (name: string): Promise<boolean> =>
    (await taken(`${name}-yes`, `${name}-no`)).customId.endsWith("yes");

  return [
    {
      name: "Button",
      mend: permissions("Send Messages"),
      asks: "In the channel, press Begin.",
      async run(): Promise<string> {
        await stage.post({
          text: "🎭 Whoever runs the bot: press **Begin**. It will add you to a thread and send you one DM.",
          rows: [[button("Begin", stage.id("begin"), "primary")]],
        });
        const press = await stage.press("begin");
        await stage.respond(press, DeferredChannelMessageWithSource, {
          flags: MessageFlags.Ephemeral,
        });
        latest = press;
        const { flags } = await stage.reply(press, { text: "Heard." });
        insist(
          flags & MessageFlags.Ephemeral,
          "The answer was not private, so hands would show: do not run the bot.",
        );
        return "heard, and answered in private.";
      },
    },
    {
      name: "Menu",
      needs: "Button",
      asks: "In the private message, pick Yacht.",
      async run(): Promise<string> {
        const options = ["Yacht", "Jet"].map((label) => ({
          label,
          value: label,
        }));
        await stage.reply(last(), {
          text: "Pick **Yacht**.",
          rows: [menu("Pick Yacht", stage.id("menu"), options)],
        });
        const press = await taken("menu");
        const picked = press.isStringSelectMenu() ? press.values.join() : "";
        insist(
          options.some(({ value }) => value === picked),
          "The pick did not arrive.",
        );
        return `${picked} was picked.`;
      },
    },
    {
      name: "Modal",
      needs: "Menu",
      asks: "Press Open the form, type anything, and submit it.",
      async run(): Promise<string> {
        await stage.reply(last(), {
          text: "Open the form, and type anything.",
          rows: [[button("Open the form", stage.id("open"), "primary")]],
        });
        const form = {
          id: stage.id("form"),
          title: "A rehearsal",
          label: "Type anything",
          maxLength: 20,
        };
        await stage.respond(await stage.press("open"), Modal, modalOf(form));
        const press = await taken("form");
        const field = press.isModalSubmit() && press.fields.fields.first();
        insist(
          field && "value" in field && field.value,
          "What was typed did not arrive.",
        );
        return "opened, and what was typed arrived.";
      },
    },
    {
      name: "Private picture",
      needs: "Button",
      mend: permissions("Embed Links and Attach Files"),
      asks: "Say whether you see a picture.",
      async run(): Promise<string> {
        const withWords = (line: string): ScreenEmbed[] => [
          { image: picture.name },
          { lines: [line] },
        ];
        await stage.reply(last(), {
          text: "",
          embeds: withWords("One moment…"),
          rows: [],
          uploads: [picture],
        });
        // A panel's later edits show the same picture without sending it again.
        const kept = await stage.reply(last(), {
          embeds: withWords("Do you see a picture above?"),
          rows: yesOrNo("picture"),
        });
        insist(
          shows(kept, picture.name),
          "The picture did not last through an edit.",
        );
        insist(
          await saysYes("picture"),
          "Discord took the picture, and you did not see it. /settings text-mode gives panels in words.",
        );
        return "shown, and kept through an edit.";
      },
    },
    {
      name: "Private thread",
      needs: "Button",
      mend: permissions("Send Messages in Threads"),
      async run(): Promise<string> {
        const threadId = await stage.openThread("Private");
        const { type } = await fetchChannel(stage.rest, threadId);
        insist(
          type === ChannelType.PrivateThread,
          "The thread is public, so a back room would be.",
        );
        await stage.post(
          { text: "🎭 This is how a back room opens." },
          threadId,
        );
        await stage.rest.put(Routes.threadMembers(threadId, last().user.id));
        return "opened, and you were added.";
      },
    },
    {
      name: "DM",
      needs: "Button",
      mend: "Allow DMs from this server in its Privacy Settings. Players who do not are pinged in the channel.",
      asks: "Say whether a DM came.",
      async run(): Promise<string> {
        const body = { recipient_id: last().user.id };
        const { id } = createdSchema.parse(
          await stage.rest.post(Routes.userChannels(), { body }),
        );
        await stage.post({ text: "🎭 This is how a ping by DM arrives." }, id);
        await stage.reply(last(), {
          ...BLANK,
          text: "Did a DM from me arrive?",
          rows: yesOrNo("dm"),
        });
        insist(
          await saysYes("dm"),
          "Discord took the DM, and you did not get it. Look under Message Requests.",
        );
        return "sent, and it arrived.";
      },
    },
  ];
}

/** In the order in which they must run. */
export function checksOn(stage: Stage, sample: SampleTable): Check[] {
  return [...unaided(stage, sample), ...withOperator(stage, sample)];
}
