import { ComponentType } from "discord.js";
import type { Answer, Menu } from "../discord/index.ts";
import type { Selection } from "../discord/model.ts";
import type { Action, Outcome } from "../protocol.ts";
import { parseLine, slashCommands, valuesOf } from "./command-line.ts";
import { type DemoGuild, type Place, visibleMessage } from "./demo-guild.ts";
import { suggest } from "./suggestions.ts";

/** Discord's own command, which no bot sees. */
const NICK = /^\/nick(?:\s+(.+))?$/i;

export async function perform(
  guild: DemoGuild,
  place: Place,
  action: Action,
): Promise<Outcome> {
  if (action.do === "suggest")
    return { suggestions: await suggest(guild, place, action.line) };
  if (action.do === "dismiss") {
    const message = visibleMessage(place, action.message);
    if (message?.ephemeral) message.delete();
    return {};
  }
  if (action.do === "say") {
    const line = withMentions(guild, place, action.line);
    return { message: place.player.person.say(place.channel, line).id };
  }
  const nickname = action.do === "command" && NICK.exec(action.line.trim());
  if (nickname) {
    guild.guild.setNickname(place.player.person, nickname[1]);
    return {};
  }
  const answer = await interact(guild, place, action);
  if (answer.kind === "message") return { message: answer.id };
  place.player.modal = answer;
  return { modal: guild.presenterFor(place.player).modal(answer) };
}

function interact(
  guild: DemoGuild,
  place: Place,
  action: Exclude<Action, { do: "suggest" | "say" | "dismiss" }>,
): Promise<Answer> {
  const { person, modal } = place.player;
  switch (action.do) {
    case "command": {
      const line = parseLine(slashCommands(guild, place), action.line);
      if (!line)
        throw new Error("That is not a command here. Type / to see them all.");
      return person.command(
        place.channel,
        line.command.name,
        valuesOf(guild, place, line.given),
      );
    }
    case "messageCommand": {
      const message = visibleMessage(place, action.message);
      if (!message) throw new Error("That is no longer there.");
      return person.useMessageCommand(action.name, message);
    }
    case "use": {
      const message = visibleMessage(place, action.message);
      const control = message?.rows
        .flat()
        .find(({ customId }) => customId === action.customId);
      if (!message || !control || control.disabled)
        throw new Error("That is no longer there.");
      if ("label" in control) return person.clickRaw(message, control.customId);
      return person.choose(
        message,
        control,
        ...selections(control, action.values),
      );
    }
    case "submit": {
      if (!modal) throw new Error("That form has closed.");
      const entries = modal.fields.flatMap((field) => {
        const given = action.fields[field.customId] ?? [];
        if (!("menu" in field)) return [[field.customId, given.join("")]];
        return given.length > 0
          ? [[field.customId, selections(field.menu, given)]]
          : [];
      });
      return person.submit(modal, Object.fromEntries(entries));
    }
  }
}

/** Turns `@bob` into a mention, as Discord's client does. */
function withMentions(
  guild: DemoGuild,
  { player }: Place,
  line: string,
): string {
  const people = guild.entities("people", player);
  return line.replace(/(?<!\S)@(\w+)/g, (typed: string, name: string) => {
    const person = people.find(
      (each) => each.name.toLowerCase() === name.toLowerCase(),
    );
    return person ? `<@${person.id}>` : typed;
  });
}

function selections(menu: Menu, chosen: readonly string[]): Selection[] {
  return chosen.map((value) =>
    menu.type === ComponentType.StringSelect ? { value } : { id: value },
  );
}
