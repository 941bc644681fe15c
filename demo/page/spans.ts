import { html } from "lit";
import { ifDefined } from "lit/directives/if-defined.js";
import type { Span } from "../protocol.ts";
import { type } from "./composer.ts";
import { go, state } from "./state.ts";

const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
  ["second", 1000],
] as const;

const FORMATS: Readonly<Record<string, Intl.DateTimeFormatOptions>> = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

export function formatTime(time: number, format: string): string {
  if (format !== "R")
    return new Date(time).toLocaleString("en-GB", FORMATS[format]);
  const away = time - Date.now();
  const [unit, size] =
    UNITS.find(([, size]) => Math.abs(away) >= size * 0.99) ?? UNITS[3];
  return new Intl.RelativeTimeFormat("en-GB").format(
    Math.round(away / size),
    unit,
  );
}

export function openChannel(channel: string): void {
  go({ player: state.screen?.player ?? 0, channel });
}

export function spans(all: readonly Span[]): unknown[] {
  return all.map((span) => {
    if (typeof span === "string") return span;
    if ("time" in span)
      return html`<time>${formatTime(span.time, span.format)}</time>`;
    if ("style" in span) {
      const tabindex = span.style === "spoiler" ? 0 : undefined;
      return html`<span class=${span.style} tabindex=${ifDefined(tabindex)}>${spans(span.spans)}</span>`;
    }
    const { mention, channel, command = "" } = span;
    if (!channel && !command)
      return html`<span class="mention">${mention}</span>`;
    const follow = (): unknown =>
      channel ? openChannel(channel) : type(command);
    return html`<button class="mention" @click=${follow}>${mention}</button>`;
  });
}
