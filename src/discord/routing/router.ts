import {
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type Interaction,
  InteractionResponseType,
  type MessageComponentInteraction,
  type MessageContextMenuCommandInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
  type REST,
} from "discord.js";
import { z } from "zod";
import { type Refusal, refuse } from "../../engine/result.ts";
import { LIMITS } from "../../tables/model/limits.ts";
import { KeyedQueue } from "../../tables/runtime/queue.ts";
import type { Services } from "../../tables/runtime/services.ts";
import { UnreadableTable } from "../../tables/runtime/snapshot.ts";
import type { Metrics } from "../metrics.ts";
import { modalOf } from "../render/components.ts";
import type { CommandIds } from "../render/markdown.ts";
import type { PanelState } from "../render/screen.ts";
import { MOST_OPTIONS, type Reply } from "../render/screen.ts";
import { chatLineOf } from "./chat-line.ts";
import { type Context, contextOf } from "./context.ts";
import { splitId } from "./custom-id.ts";
import type {
  Command,
  Control,
  Handlers,
  Response,
  Suggestion,
} from "./feature.ts";
import { HastyTaps } from "./hasty-taps.ts";
import { Pacer } from "./pacer.ts";
import { isRehearsalId } from "./rehearsal-ids.ts";
import { Repeats } from "./repeats.ts";
import { Responder, type ResponderParts } from "./responder.ts";

type AnyCommand =
  ChatInputCommandInteraction | MessageContextMenuCommandInteraction;
type Answerable =
  AnyCommand | MessageComponentInteraction | ModalSubmitInteraction;
type Runnable = Extract<Response, { run: unknown }>;

const UNKNOWN =
  "I don't know that command or button. /help lists what I can do.";
const TOO_FAST = `That is more than ${LIMITS.actionsAtOnce} actions at once, so nothing was changed. Slow down and try again.`;
const TOO_MUCH =
  "That is more than a menu or a box can hold, so nothing was changed.";

/** PostgreSQL can neither store a NUL nor search for one. */
function withoutNul(text: string): string {
  return text.replaceAll("\0", "");
}

const valuesSchema = z
  .array(z.string().max(4000).transform(withoutNul))
  .max(MOST_OPTIONS);

function pathOf(interaction: AnyCommand | AutocompleteInteraction): string {
  const subcommand =
    !interaction.isMessageContextMenuCommand() &&
    interaction.options.getSubcommand(false);
  return [interaction.commandName, subcommand].filter(Boolean).join(" ");
}

function optionsOf(
  interaction: AnyCommand | AutocompleteInteraction,
): Record<string, unknown> {
  if (interaction.isMessageContextMenuCommand()) return chatLineOf(interaction);
  const { options } = interaction;
  const given = options.data[0]?.options ?? options.data;
  return Object.fromEntries(
    given.flatMap(({ name, value, attachment }): [string, unknown][] => {
      if (attachment)
        return [
          [
            name,
            { ...attachment, apiUrl: interaction.client.rest.options.api },
          ],
        ];
      if (value === undefined) return [];
      return [[name, typeof value === "string" ? withoutNul(value) : value]];
    }),
  );
}

function valuesOf(interaction: Answerable): unknown[] {
  if (interaction.isModalSubmit()) {
    return interaction.fields.fields.map((field) =>
      "value" in field ? field.value : "",
    );
  }
  return interaction.isAnySelectMenu() ? interaction.values : [];
}

/** A click on a private message updates it in place. Anything else gets a new private one. */
function defer(responder: Responder, { reply }: Context): Promise<boolean> {
  return reply.tapped
    ? responder.begin(InteractionResponseType.DeferredMessageUpdate)
    : responder.begin(
        InteractionResponseType.DeferredChannelMessageWithSource,
        { flags: MessageFlags.Ephemeral },
      );
}

function apology(error: unknown, context: Context): string {
  if (error instanceof UnreadableTable) {
    return "I can't read this table's saved game. A member with Manage Messages can clear it with /game end.";
  }
  return context.hasSaved()
    ? "That was saved, but I couldn't show you the result. Look again before you repeat it."
    : "Something went wrong at my end, and nothing was changed. Please try again.";
}

/** Keeps track of the panels that people have open, so that they can be brought up to date. */
export interface Panels {
  remember(state: PanelState, context: Context, responder: Responder): void;
  noteTap(messageId: string, responder: Responder): void;
}

export interface RouterParts {
  readonly features: Handlers;
  readonly services: Services;
  readonly replies: REST;
  readonly panels: Panels;
  readonly metrics: Metrics;
  readonly commandIds: CommandIds;
}

/** Acknowledges each interaction before anything can block, then hands it to its feature. */
export class Router {
  private readonly pacer = new Pacer();
  private readonly commands: ReadonlyMap<string, Command>;
  private readonly controls: ReadonlyMap<string, Control>;
  private readonly responderParts: ResponderParts;
  private readonly repeats: Repeats;
  private readonly hastyTaps: HastyTaps;

  constructor(private readonly parts: RouterParts) {
    const { features, replies, services } = parts;
    const { commands, controls } = features;
    this.commands = new Map(commands.map((each) => [each.path, each]));
    this.controls = new Map(controls.map((each) => [each.action, each]));
    this.responderParts = {
      rest: replies,
      logger: services.logger,
      awaitingPicture: new Map(),
      edits: new KeyedQueue(),
    };
    this.repeats = new Repeats(services.clock);
    this.hastyTaps = new HastyTaps(services.clock);
  }

  async handle(interaction: Interaction): Promise<void> {
    if ("customId" in interaction && isRehearsalId(interaction.customId))
      return;
    await this.pacer.admit(interaction.user.id, (admitted) =>
      this.route(interaction, admitted),
    );
  }

  private async route(
    interaction: Interaction,
    admitted: boolean,
  ): Promise<void> {
    const responder = new Responder(
      this.responderParts,
      interaction,
      this.hastyTaps.watch(interaction),
    );
    const userId = interaction.user.id;
    if (interaction.isAutocomplete()) {
      await responder.begin(
        InteractionResponseType.ApplicationCommandAutocompleteResult,
        {
          choices: admitted
            ? await this.pacer.search(userId, () => this.suggest(interaction))
            : [],
        },
      );
    } else if (this.isSecondTap(interaction)) {
      // An update that changes nothing, so the screen that the first tap opened stays as it is.
      await responder.begin(InteractionResponseType.UpdateMessage, {});
    } else if (
      interaction.isChatInputCommand() ||
      interaction.isMessageContextMenuCommand() ||
      interaction.isMessageComponent() ||
      interaction.isModalSubmit()
    ) {
      const response = admitted
        ? this.responseTo(interaction)
        : refuse(TOO_FAST);
      if (!("modal" in response))
        await this.answer(interaction, responder, response);
      else if (interaction.isMessageComponent())
        await responder.begin(
          InteractionResponseType.Modal,
          modalOf(response.modal, interaction.message.embeds[0]?.data),
        );
      else await this.answer(interaction, responder, refuse(UNKNOWN));
    }
  }

  /** A menu takes two gestures, so only a button can be hit by accident. */
  private isSecondTap(interaction: Interaction): boolean {
    if (!interaction.isButton() || !this.hastyTaps.isHasty(interaction))
      return false;
    const { action } = splitId(interaction.customId);
    return !this.controls.get(action)?.onlyLooks;
  }

  private responseTo(interaction: Answerable): Response | Refusal {
    if (interaction.isCommand()) {
      const command = this.commands.get(pathOf(interaction));
      if (!command || (!command.anywhere && !interaction.inGuild()))
        return refuse(UNKNOWN);
      return { run: (context) => command.run(context, optionsOf(interaction)) };
    }
    const { customId } = interaction;
    const { action, args } = splitId(customId);
    const { fallback } = this.parts.features;
    return (
      this.controls.get(action)?.responseTo(customId) ?? {
        run: (context) => fallback.onUnknownId(context, args),
      }
    );
  }

  private async suggest(
    interaction: AutocompleteInteraction,
  ): Promise<readonly Suggestion[]> {
    const { services } = this.parts;
    const command = this.commands.get(pathOf(interaction));
    const { name: focused, value } = interaction.options.getFocused(true);
    const typed = withoutNul(String(value));
    if (!command?.suggest || typed.length > LIMITS.searchLength) return [];
    const context = contextOf(interaction, services, this.parts.commandIds);
    try {
      const suggestions = await command.suggest(context, typed, {
        focused,
        given: optionsOf(interaction),
      });
      await context.reply.picks.save();
      return suggestions.slice(0, MOST_OPTIONS);
    } catch (error) {
      services.logger.error({ err: error }, "Finding suggestions failed");
      return [];
    }
  }

  private async run(
    interaction: Answerable,
    context: Context,
    response: Runnable,
  ): Promise<Reply> {
    const values = valuesSchema.safeParse(valuesOf(interaction));
    if (!values.success) return refuse(TOO_MUCH);
    const run = (): Promise<Reply> =>
      this.pacer.inTurn(context.caller.userId, () =>
        response.run(context, values.data),
      );
    if (interaction.isCommand()) {
      this.repeats.note(context, [pathOf(interaction), optionsOf(interaction)]);
      return run();
    }
    const input = [interaction.message?.id, interaction.customId, values.data];
    return this.repeats.click(context, input, run);
  }

  private async answer(
    interaction: Answerable,
    responder: Responder,
    response: Runnable | Refusal,
  ): Promise<void> {
    const { services, panels, metrics } = this.parts;
    const stopTimer = metrics.acknowledgements.startTimer();
    const context = contextOf(interaction, services, this.parts.commandIds);
    if (!(await defer(responder, context))) {
      metrics.interactions.inc({ outcome: "dropped" });
      return;
    }
    stopTimer();
    if (context.reply.tapped)
      panels.noteTap(context.reply.tapped.id, responder);
    try {
      const reply =
        "ok" in response
          ? response
          : await this.run(interaction, context, response);
      if ("ok" in reply) {
        await responder.refuse(context, `🚫 ${reply.reason}`);
      } else {
        if (reply.panel) panels.remember(reply.panel, context, responder);
        await responder.show(context, reply);
      }
      metrics.interactions.inc({
        outcome: "ok" in reply ? "refused" : "answered",
      });
    } catch (error) {
      metrics.interactions.inc({ outcome: "failed" });
      services.logger.error({ err: error }, "Answering an interaction failed");
      await responder.refuse(context, `⚠️ ${apology(error, context)}`);
    } finally {
      context.reply.markSent();
    }
  }
}
