import { z } from "zod";
import { ok, type Result, refuse } from "../../engine/result.ts";

const FILE_HOSTS = [
  "https://cdn.discordapp.com",
  "https://media.discordapp.net",
];
const PATIENCE_MS = 15_000;

/** A file that came with a command. `apiUrl` is where the bot finds Discord. */
export const attachmentSchema = z.object({
  url: z.url(),
  size: z.number(),
  apiUrl: z.url(),
});
export type Attachment = z.infer<typeof attachmentSchema>;

/** It stops once it has over `mostBytes`, whatever size the file was said to have. */
export async function download(
  { url, apiUrl }: Attachment,
  mostBytes: number,
): Promise<Result<Buffer>> {
  if (![...FILE_HOSTS, new URL(apiUrl).origin].includes(new URL(url).origin))
    return refuse(
      "I take files only from Discord itself. Attach it to the command.",
    );
  const failed = refuse(
    "Discord would not give me that file. Please try again.",
  );
  try {
    const response = await fetch(url, {
      redirect: "error",
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (!response.ok) return failed;
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > mostBytes) break;
    }
    return ok(Buffer.concat(chunks));
  } catch {
    return failed;
  }
}
