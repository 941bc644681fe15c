import type { BaseInteraction } from "discord.js";
import type { Preferences } from "../../tables/people/preferences.ts";
import type { Services } from "../../tables/runtime/services.ts";
import type { Tables } from "../../tables/runtime/tables.ts";
import { type Place, placeOf } from "../api/place.ts";
import type { CommandIds } from "../render/markdown.ts";
import { Caller } from "./caller.ts";
import { PendingReply } from "./pending-reply.ts";
import { Saver } from "./saving.ts";
import { TableAccess } from "./table-access.ts";

/** The services without their means of saving, which only `save` hands out. */
interface Readers
  extends Pick<
    Services,
    "games" | "stats" | "replays" | "clock" | "chance" | "logger"
  > {
  readonly tables: Pick<
    Tables,
    | "log"
    | "mayChangeAllOf"
    | "readLastPlayed"
    | "tablesOf"
    | "finishedIn"
    | "openIn"
    | "readChannel"
    | "hasOpenTable"
    | "hasRoomIn"
    | "mayOpenThread"
  >;
  readonly moderation: Pick<
    Services["moderation"],
    "acts" | "seasons" | "isVoid" | "checkNotBanned"
  >;
  readonly boxes: Pick<
    Services["boxes"],
    "list" | "choices" | "choose" | "check" | "isDefault"
  >;
  readonly preferences: Pick<Preferences, "profile" | "setup">;
  readonly tournaments: Pick<
    Services["tournaments"],
    "read" | "latestIn" | "openIn"
  >;
}

/** One command or click, as its feature is given it. */
export interface Context {
  readonly caller: Caller;
  readonly place: Place;
  readonly tables: TableAccess;
  readonly reply: PendingReply;
  readonly services: Readers;
  /** The way to save whatever `caller` and `tables` do not. */
  save<T>(job: (services: Services) => Promise<T>): Promise<T>;
  hasSaved(): boolean;
}

export function contextOf(
  interaction: BaseInteraction,
  services: Services,
  commands: CommandIds,
): Context {
  const saver = new Saver(services);
  const caller = new Caller(interaction, saver);
  const place = placeOf(interaction);
  const picks = services.newPickPacker();
  const reply = new PendingReply(interaction, picks, commands);
  return {
    caller,
    place,
    tables: new TableAccess(interaction, caller, place, reply, saver),
    reply,
    services,
    save: (job) => saver.save(job),
    hasSaved: () => saver.hasSaved,
  };
}
