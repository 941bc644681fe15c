import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import type {
  ShownButton,
  ShownEmbed,
  ShownFile,
  ShownMenu,
  ShownMessage,
  Span,
} from "../protocol.ts";
import { formatTime, openChannel, spans } from "./spans.ts";
import { act, state, update } from "./state.ts";

export function messageView(
  message: ShownMessage,
  botName: string,
): TemplateResult {
  const { id, author, invocation, ephemeral, mentionsYou, thread } = message;
  return html`<article id="message-${id}" class=${classMap({ ephemeral, pinged: mentionsYou })}>
    ${invocation && html`<p class="invocation">${invocation}</p>`}
    <header>
      <span class=${classMap({ avatar: true, bot: !author })} aria-hidden="true">${[...(author ?? botName)][0]}</span>
      <b>${author ?? botName}</b>${author ? nothing : html`<span class="tag">APP</span>`}
      <small>${formatTime(message.at, "t")}</small>${author && appsButton(id)}
    </header>
    ${message.loading ? html`<p class="thinking">${botName} is thinking…</p>` : nothing}
    ${text("content", message.content)} ${message.embeds.map(embedView)}
    ${message.files.map(fileView)}
    ${message.rows.map((row) => html`<div class="row">${row.map((each) => controlView(id, each))}</div>`)}
    ${thread && html`<button class="thread" @click=${() => openChannel(thread.id)}>Open the thread ${thread.name}</button>`}
    ${ephemeral ? privacyNote(id) : nothing}
  </article>`;
}

function text(kind: string, content: readonly Span[]): unknown {
  return content.length > 0
    ? html`<div class="text ${kind}">${spans(content)}</div>`
    : nothing;
}

/** In place of the long press that opens a message's menu in Discord. */
function appsButton(message: string): unknown {
  const commands = state.screen?.messageCommands ?? [];
  if (commands.length === 0) return nothing;
  const open = (): void => update({ dialog: { message, commands } });
  return html`<button class="apps" aria-haspopup="dialog" @click=${open}>Apps</button>`;
}

function privacyNote(message: string): TemplateResult {
  return html`<footer>
    Only you can see this ·
    <button @click=${() => act({ do: "dismiss", message })}>Dismiss message</button>
  </footer>`;
}

function embedView(embed: ShownEmbed): TemplateResult {
  const colour =
    embed.colour === undefined
      ? ""
      : `#${embed.colour.toString(16).padStart(6, "0")}`;
  const fields = embed.fields.map(
    ({ name, value, inline }) =>
      html`<div class=${classMap({ inline })}>${text("name", name)}${text("value", value)}</div>`,
  );
  return html`<section class="embed" .style=${colour && `border-color: ${colour}`}>
    ${embed.thumbnail && html`<div class="thumbnail">${fileView(embed.thumbnail)}</div>`}
    ${embed.author && html`<b>${embed.author}</b>`}
    ${text("title", embed.title)} ${text("description", embed.description)}
    ${fields.length > 0 ? html`<div class="fields">${fields}</div>` : nothing}
    ${embed.image && fileView(embed.image)} ${embed.footer && html`<small>${embed.footer}</small>`}
  </section>`;
}

function fileView({ url, name, alt, isImage }: ShownFile): TemplateResult {
  return isImage
    ? html`<a href=${url} target="_blank"><img src=${url} alt=${alt} /></a>`
    : html`<a class="file" href=${url} download=${name}>${name}</a>`;
}

function controlView(
  message: string,
  control: ShownButton | ShownMenu,
): TemplateResult {
  const { customId, disabled } = control;
  if ("label" in control) {
    const click = (): unknown =>
      act({ do: "use", message, customId, values: [] });
    return html`<button class="button style-${control.style}" ?disabled=${disabled} @click=${click}>
      ${control.label}
    </button>`;
  }
  const chosen = control.options.filter(({ value }) =>
    control.defaults.includes(value),
  );
  const open = (): void => update({ dialog: { message, menu: control } });
  return html`<button class="menu" aria-haspopup="dialog" ?disabled=${disabled} @click=${open}>
    <span>${chosen.map(({ label }) => label).join(", ") || control.placeholder || "Make a selection"}</span>
  </button>`;
}
