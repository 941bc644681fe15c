import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { ShownNotification, Span } from "../protocol.ts";
import { formatTime } from "./spans.ts";

/** About as much of a message as a phone's notification shows. */
const CHARACTERS_SHOWN = 100;

function plain(span: Span): string {
  if (typeof span === "string") return span;
  if ("time" in span) return formatTime(span.time, span.format);
  return "style" in span ? span.spans.map(plain).join("") : span.mention;
}

/** A banner that fades. Each notification gets a new element, so that it plays from the start. */
export function notificationView(
  { id, title, content }: ShownNotification,
  botName: string,
): unknown {
  const characters = [...content.map(plain).join("").replace(/\s+/g, " ")];
  const preview = characters.slice(0, CHARACTERS_SHOWN).join("");
  return keyed(
    id,
    html`<div class="notification" aria-hidden="true">
      <b>${botName} · ${title}</b>
      <p>${preview}${characters.length > CHARACTERS_SHOWN ? "…" : ""}</p>
    </div>`,
  );
}
