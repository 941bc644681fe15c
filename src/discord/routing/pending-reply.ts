import { type BaseInteraction, type Message, MessageFlags } from "discord.js";
import type { Text } from "../../engine/text.ts";
import { type LoadedTable, namesAt } from "../../tables/model/seats.ts";
import type { PickPacker } from "../../tables/runtime/pick-packer.ts";
import {
  type CommandIds,
  markdown,
  type RenderOptions,
} from "../render/markdown.ts";

/** The reply that is being made: the message that it will replace, and what it needs to be written out. */
export class PendingReply {
  /** The private message that was clicked, if one was. */
  readonly tapped: Message | null;
  /** The same person sent exactly this a moment ago. */
  isRepeat = false;
  /** The table that the reply is about, for its names and colour. */
  about: LoadedTable | null = null;
  /** To be called once the words of the reply are out, or never will be. */
  markSent = (): void => {};
  readonly sent = new Promise<void>((resolve) => {
    this.markSent = resolve;
  });

  constructor(
    interaction: BaseInteraction,
    /** Packs picks into the reply's custom ids. */
    readonly picks: PickPacker,
    private readonly commands: CommandIds,
  ) {
    const message =
      interaction.isMessageComponent() || interaction.isModalSubmit()
        ? interaction.message
        : null;
    this.tapped = message?.flags.has(MessageFlags.Ephemeral) ? message : null;
  }

  get renderOptions(): RenderOptions {
    const { about, commands } = this;
    const names = about ? namesAt(about.table) : [];
    return { names, colour: about?.game.colour, commands };
  }

  /** Whether the message that was clicked shows these words. */
  wasShown(text: Text): boolean {
    const { names, commands } = this.renderOptions;
    const written = markdown(text, names, commands);
    const embeds = this.tapped?.embeds ?? [];
    return embeds.some(({ description }) => description?.includes(written));
  }
}
