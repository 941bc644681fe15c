import type { IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { refuse } from "../errors.ts";
import type { Platform } from "../model.ts";
import type { Attachment } from "../rules/contents.ts";
import type { ApiRequest } from "./route.ts";

/** JSON, or a multipart form of `payload_json` and `files[n]`. */
export async function readBody(
  platform: Platform,
  request: IncomingMessage,
): Promise<Pick<ApiRequest, "body" | "uploads">> {
  const bytes = await buffer(request);
  const type = request.headers["content-type"] ?? "";
  const uploads = new Map<string, Attachment>();
  if (!type.startsWith("multipart/"))
    return { body: parseJson(String(bytes)), uploads };

  const form = await new Response(bytes, {
    headers: { "content-type": type },
  }).formData();
  for (const [field, file] of form) {
    if (typeof file === "string") continue;
    uploads.set(field.replace(/\D/g, ""), {
      id: platform.newId(),
      name: file.name,
      contentType: file.type,
      size: file.size,
      bytes: platform.settings.keepFiles
        ? Buffer.from(await file.arrayBuffer())
        : Buffer.alloc(0),
    });
  }
  return { body: parseJson(String(form.get("payload_json") ?? "{}")), uploads };
}

function parseJson(text: string): unknown {
  try {
    return text === "" ? undefined : JSON.parse(text);
  } catch {
    return refuse("invalidJson");
  }
}
