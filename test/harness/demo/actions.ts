import { ComponentType } from "discord.js";
import { z } from "zod";
import type { Selection } from "../discord/component-input.ts";
import type { Answer, Menu } from "../discord/index.ts";
import { type Clubhouse, type Place, visibleMessage } from "./clubhouse.ts";
import { parseLine, runnables, valuesOf } from "./command-line.ts";
import { Presenter } from "./presenter.ts";
import type { Outcome } from "./protocol.ts";
import { suggest } from "./suggestions.ts";

const values = z.array(z.string());
export const actionSchema = z.discriminatedUnion("do", [
  z.object({ do: z.literal("suggest"), line: z.string().max(8000) }),
  z.object({ do: z.literal("command"), line: z.string().max(8000) }),
  z.object({
    do: z.literal("use"),
    message: z.string(),
    customId: z.string(),
    values,
  }),
  z.object({ do: z.literal("dismiss"), message: z.string() }),
  z.object({ do: z.literal("submit"), fields: z.record(z.string(), values) }),
]);

export type Action = z.infer<typeof actionSchema>;

export async function perform(
  club: Clubhouse,
  place: Place,
  action: Action,
): Promise<Outcome> {
  if (action.do === "suggest")
    return { suggestions: await suggest(club, place, action.line) };
  if (action.do === "dismiss") {
    const message = visibleMessage(place, action.message);
    if (message?.ephemeral) message.delete();
    return {};
  }
  const answer = await interact(club, place, action);
  if (answer.kind === "message") return { message: answer.id };
  place.seat.modal = answer;
  return { modal: new Presenter(club, place.seat).modal(answer) };
}

function interact(
  club: Clubhouse,
  place: Place,
  action: Exclude<Action, { do: "suggest" | "dismiss" }>,
): Promise<Answer> {
  const { person, modal } = place.seat;
  switch (action.do) {
    case "command": {
      const line = parseLine(runnables(club, place), action.line);
      if (!line)
        throw new Error("That is not a command here. Type / to see them all.");
      return person.command(
        place.channel,
        line.command.name,
        valuesOf(club, place, line.given),
      );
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

function selections(menu: Menu, chosen: readonly string[]): Selection[] {
  return chosen.map((value) =>
    menu.type === ComponentType.StringSelect ? { value } : { id: value },
  );
}
