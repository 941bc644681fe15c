import {
  ChannelType,
  RESTJSONErrorCodes,
  Routes,
  ThreadAutoArchiveDuration,
} from "discord.js";
import { ok, type Result, refuse } from "../engine/result.ts";
import type { Context } from "./context.ts";
import { isRefusal } from "./errors.ts";
import { requirePermissions, toHostTable } from "./permissions.ts";
import { clip } from "./render/markdown.ts";
import { createdSchema } from "./render/payload.ts";

/** Opens a thread in this channel, or beside this thread. Returns its id. */
export async function openThread(
  context: Context,
  name: string,
  kind: "Public" | "Private",
): Promise<Result<string>> {
  const allowed = requirePermissions(context.botPermissions, [
    `Create ${kind} Threads`,
    ...toHostTable(true),
  ]);
  if (!allowed.ok) return allowed;
  const body = {
    name: clip(name, 100),
    type: ChannelType[`${kind}Thread`],
    auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
    ...(kind === "Private" && { invitable: false }),
  };
  try {
    return ok(
      createdSchema.parse(
        await context.rest.post(
          Routes.threads(context.parentId ?? context.channelId),
          {
            body,
          },
        ),
      ).id,
    );
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return refuse(
      error.code === RESTJSONErrorCodes.MaximumActiveThreads
        ? "This server has all the active threads that Discord allows. Ask a moderator to archive some."
        : "Discord won't let me open a thread here. Try an ordinary text channel.",
    );
  }
}
