import {
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type Interaction,
  InteractionResponseType,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
  type REST,
} from "discord.js";
import { z } from "zod";
import { refuse } from "../engine/result.ts";
import type { Metrics } from "../metrics.ts";
import { LIMITS } from "../tables/limits.ts";
import type { Services } from "../tables/services.ts";
import { UnreadableTable } from "../tables/snapshot.ts";
import { Call } from "./call.ts";
import type {
  Command,
  Control,
  Feature,
  Response,
  Suggestion,
} from "./feature.ts";
import type { OpenPanels } from "./panel/open-panels.ts";
import { MOST_OPTIONS } from "./render/components.ts";
import { markdown } from "./render/markdown.ts";
import { Responder, type ResponderParts } from "./responder.ts";
import { Throttle } from "./throttle.ts";

type Answerable =
  | ChatInputCommandInteraction
  | MessageComponentInteraction
  | ModalSubmitInteraction;
type Runnable = Extract<Response, { run: unknown }>;

const UNKNOWN =
  "I don't know that command or button. /help lists what I can do.";
const TOO_FAST = `That is more than ${LIMITS.actionsPerSecond} actions in a second, so nothing was changed. Slow down and try again.`;
const TOO_MUCH =
  "That is more than a menu or a box can hold, so nothing was changed.";

const valuesSchema = z.array(z.string().max(4000)).max(MOST_OPTIONS);

function refusal(reason: string): Runnable {
  return { run: async () => refuse(reason) };
}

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

function valuesOf(interaction: Answerable): unknown[] {
  if (interaction.isModalSubmit()) {
    return interaction.fields.fields.map((field) =>
      "value" in field ? field.value : "",
    );
  }
  return interaction.isAnySelectMenu() ? interaction.values : [];
}

/** A click on a private message updates it in place. Anything else gets a new private one. */
function defer(
  responder: Responder,
  interaction: Answerable,
): Promise<boolean> {
  const { Ephemeral } = MessageFlags;
  const inPlace =
    !interaction.isChatInputCommand() &&
    interaction.message?.flags.has(Ephemeral);
  return inPlace
    ? responder.begin(InteractionResponseType.DeferredMessageUpdate)
    : responder.begin(
        InteractionResponseType.DeferredChannelMessageWithSource,
        { flags: Ephemeral },
      );
}

function apology(error: unknown, call: Call): string {
  if (error instanceof UnreadableTable) {
    return "I can't read this table's saved game. A member with Manage Messages can clear it with /game end.";
  }
  return call.hasChanged
    ? "That was saved, but I couldn't show you the result. Look again before you repeat it."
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
  private readonly commands: ReadonlyMap<string, Command>;
  private readonly controls: readonly Control[];
  private readonly responderParts: ResponderParts;

  constructor(private readonly parts: RouterParts) {
    const { features, replies, services } = parts;
    this.commands = new Map(
      features
        .flatMap(({ commands }) => commands)
        .map((command) => [command.path, command]),
    );
    this.controls = features.flatMap(({ controls }) => controls);
    this.responderParts = {
      rest: replies,
      logger: services.logger,
      illustrators: new Map(),
    };
  }

  async handle(interaction: Interaction): Promise<void> {
    const responder = new Responder(this.responderParts, interaction);
    const admitted = this.throttle.admits(
      interaction.user.id,
      performance.now(),
    );
    if (interaction.isAutocomplete()) {
      await responder.begin(
        InteractionResponseType.ApplicationCommandAutocompleteResult,
        { choices: admitted ? await this.suggest(interaction) : [] },
      );
    } else if (
      interaction.isChatInputCommand() ||
      interaction.isMessageComponent() ||
      interaction.isModalSubmit()
    ) {
      const response = admitted
        ? this.responseTo(interaction)
        : refusal(TOO_FAST);
      if ("run" in response)
        await this.answer(interaction, responder, response);
      else if (interaction.isMessageComponent())
        await responder.begin(InteractionResponseType.Modal, response.modal);
      else await this.answer(interaction, responder, refusal(UNKNOWN));
    }
  }

  private responseTo(interaction: Answerable): Response {
    if (interaction.isChatInputCommand()) {
      const command = this.commands.get(pathOf(interaction));
      if (!command || (!command.anywhere && !interaction.inGuild()))
        return refusal(UNKNOWN);
      return { run: (call) => command.run(call, optionsOf(interaction)) };
    }
    const [response] = this.controls.flatMap(
      (control) => control(interaction.customId) ?? [],
    );
    return response ?? refusal(UNKNOWN);
  }

  private async suggest(
    interaction: AutocompleteInteraction,
  ): Promise<readonly Suggestion[]> {
    const { services } = this.parts;
    const command = this.commands.get(pathOf(interaction));
    const typed = String(interaction.options.getFocused());
    if (!command?.suggest || typed.length > LIMITS.searchLength) return [];
    const call = new Call(interaction, services);
    try {
      const suggestions = await command.suggest(call, typed);
      await call.drafts.save();
      return suggestions.slice(0, MOST_OPTIONS);
    } catch (error) {
      services.logger.error({ err: error }, "Finding suggestions failed");
      return [];
    }
  }

  private async answer(
    interaction: Answerable,
    responder: Responder,
    response: Runnable,
  ): Promise<void> {
    const { services, panels, metrics } = this.parts;
    const stopTimer = metrics.acknowledgements.startTimer();
    if (!(await defer(responder, interaction))) {
      metrics.interactions.inc({ outcome: "dropped" });
      return;
    }
    stopTimer();
    const call = new Call(interaction, services);
    if (!interaction.isChatInputCommand() && interaction.message)
      panels.forget(interaction.message.id);
    try {
      const values = valuesSchema.safeParse(valuesOf(interaction));
      const reply = values.success
        ? await response.run(call, values.data)
        : refuse(TOO_MUCH);
      if ("ok" in reply) {
        await responder.say(`🚫 ${markdown(reply.reason, call.names)}`);
      } else {
        if (reply.panelOf) panels.remember(reply.panelOf, call, responder);
        await responder.show(call, reply);
      }
      metrics.interactions.inc({
        outcome: "ok" in reply ? "refused" : "answered",
      });
    } catch (error) {
      metrics.interactions.inc({ outcome: "failed" });
      services.logger.error({ err: error }, "Answering an interaction failed");
      await responder.say(`⚠️ ${apology(error, call)}`);
    } finally {
      call.markReplied();
    }
  }
}
