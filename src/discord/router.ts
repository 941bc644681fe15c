import {
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type Interaction,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
  type REST,
  RESTJSONErrorCodes,
} from "discord.js";
import { z } from "zod";
import { refuse } from "../engine/result.ts";
import type { Metrics } from "../metrics.ts";
import { LIMITS } from "../tables/limits.ts";
import type { Services } from "../tables/services.ts";
import { UnreadableTable } from "../tables/snapshot.ts";
import { Call } from "./call.ts";
import { hasCode } from "./errors.ts";
import type {
  Command,
  Feature,
  Reply,
  Response,
  Suggestion,
} from "./feature.ts";
import type { OpenPanels } from "./panel/open-panels.ts";
import { MOST_OPTIONS } from "./render/components.ts";
import { markdown } from "./render/markdown.ts";
import { Responder } from "./responder.ts";
import { Throttle } from "./throttle.ts";

type Use = MessageComponentInteraction | ModalSubmitInteraction;
type Answerable = ChatInputCommandInteraction | Use;

const UNKNOWN =
  "I don't know that command or button. /help lists what I can do.";
const TOO_FAST = `That is more than ${LIMITS.actionsPerSecond} actions in a second, so nothing was changed. Slow down and try again.`;

const valuesSchema = z.array(z.string().max(4000)).max(MOST_OPTIONS);

function pathOf({
  commandName,
  options,
}: ChatInputCommandInteraction | AutocompleteInteraction): string {
  return [commandName, options.getSubcommand(false)].filter(Boolean).join(" ");
}

function optionsOf({
  options,
}: ChatInputCommandInteraction): Record<string, unknown> {
  const given = options.data[0]?.options ?? options.data;
  return Object.fromEntries(
    given.flatMap(({ name, value }) =>
      value === undefined ? [] : [[name, value]],
    ),
  );
}

function valuesOf(interaction: Use): string[] {
  if (interaction.isModalSubmit()) {
    return valuesSchema.parse(
      interaction.fields.fields.map((field) =>
        "value" in field ? field.value : "",
      ),
    );
  }
  return interaction.isAnySelectMenu()
    ? valuesSchema.parse(interaction.values)
    : [];
}

function apology(error: unknown, call: Call): string {
  if (error instanceof UnreadableTable) {
    return "I can't read this table's saved game. A member with Manage Messages can clear it with /game end.";
  }
  return call.hasChanged
    ? "That was saved, but I couldn't show you the result. /play shows where things stand."
    : "Something went wrong at my end, and nothing was changed. Please try again.";
}

export interface RouterParts {
  readonly features: readonly Feature[];
  readonly services: Services;
  readonly replies: REST;
  readonly panels: OpenPanels;
  readonly metrics: Metrics;
}

/** Acknowledges each interaction before anything can block, then hands it to its feature. */
export class Router {
  private readonly throttle = new Throttle();

  constructor(private readonly parts: RouterParts) {}

  async handle(interaction: Interaction): Promise<void> {
    if (interaction.isAutocomplete()) return this.suggest(interaction);
    if (
      !interaction.isChatInputCommand() &&
      !interaction.isMessageComponent() &&
      !interaction.isModalSubmit()
    )
      return;
    const response = this.responseTo(interaction);
    if ("run" in response) return this.answer(interaction, response);
    if (interaction.isMessageComponent())
      return interaction.showModal(response.modal);
    return this.answer(interaction, { run: async () => refuse(UNKNOWN) });
  }

  private command(
    interaction: ChatInputCommandInteraction | AutocompleteInteraction,
  ): Command | undefined {
    const path = pathOf(interaction);
    return this.parts.features
      .flatMap(({ commands }) => commands)
      .find((command) => command.path === path);
  }

  private responseTo(interaction: Answerable): Response {
    if (!this.throttle.admits(interaction.user.id, performance.now()))
      return { run: async () => refuse(TOO_FAST) };
    const unknown = { run: async (): Promise<Reply> => refuse(UNKNOWN) };
    if (interaction.isChatInputCommand()) {
      const command = this.command(interaction);
      if (!command || (!command.anywhere && !interaction.inGuild()))
        return unknown;
      return { run: (call) => command.run(call, optionsOf(interaction)) };
    }
    const controls = this.parts.features.flatMap((feature) => feature.controls);
    return (
      controls.flatMap((control) => control(interaction.customId) ?? [])[0] ??
      unknown
    );
  }

  private async suggest(interaction: AutocompleteInteraction): Promise<void> {
    const { services } = this.parts;
    const call = new Call(interaction, services);
    const typed = String(interaction.options.getFocused());
    let suggestions: readonly Suggestion[] = [];
    try {
      if (typed.length <= LIMITS.searchLength)
        suggestions =
          (await this.command(interaction)?.suggest?.(call, typed)) ?? [];
      await call.drafts.save();
    } catch (error) {
      services.logger.error({ err: error }, "Finding suggestions failed");
      suggestions = [];
    }
    await interaction.respond(suggestions.slice(0, MOST_OPTIONS));
  }

  /** A click on a private message updates it in place. Anything else gets a new private one. */
  private async acknowledge(interaction: Answerable): Promise<Responder> {
    const { replies, services, metrics } = this.parts;
    const source = interaction.isChatInputCommand()
      ? null
      : interaction.message;
    const inPlace = source?.flags.has(MessageFlags.Ephemeral) ? source : null;
    const stopTimer = metrics.acknowledgements.startTimer();
    const acknowledging =
      inPlace && !interaction.isChatInputCommand()
        ? interaction.deferUpdate()
        : interaction.deferReply({ flags: MessageFlags.Ephemeral });
    await acknowledging.catch((error: unknown) => {
      // When the reply to an acknowledgement is lost, discord.js sends it again and is told so.
      if (
        !hasCode(
          error,
          RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged,
        )
      )
        throw error;
    });
    stopTimer();
    const files = inPlace?.attachments.map(({ name }) => name) ?? [];
    return new Responder(replies, services.logger, interaction, files);
  }

  private async answer(
    interaction: Answerable,
    response: Extract<Response, { run: unknown }>,
  ): Promise<void> {
    const { services, panels, metrics } = this.parts;
    const responder = await this.acknowledge(interaction);
    const call = new Call(interaction, services);
    panels.forget(call.userId, call.channelId);
    try {
      const reply = await response.run(
        call,
        interaction.isChatInputCommand() ? [] : valuesOf(interaction),
      );
      metrics.interactions.inc({
        outcome: "ok" in reply ? "refused" : "answered",
      });
      if ("ok" in reply)
        return await responder.say(`🚫 ${markdown(reply.reason, call.names)}`);
      if (reply.panelOf) panels.remember(reply.panelOf, call, responder);
      await responder.show(call, reply);
    } catch (error) {
      metrics.interactions.inc({ outcome: "failed" });
      services.logger.error({ err: error }, "Answering an interaction failed");
      await responder.say(`⚠️ ${apology(error, call)}`);
    }
  }
}
