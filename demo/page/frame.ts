import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { PageData, Tip } from "../protocol.ts";
import { composerView, run } from "./composer.ts";
import { dialogView } from "./dialog.ts";
import { messageView } from "./message.ts";
import { notificationView } from "./notification.ts";
import { openChannel } from "./spans.ts";
import { go, state } from "./state.ts";

const SIGNS = { channel: "#", thread: "↳", dm: "@" };
const BADGE = html`<span class="badge" role="img" aria-label="pinged"></span>`;

export function pageView(screen: PageData): TemplateResult {
  const messages = repeat(
    screen.messages,
    ({ id }) => id,
    (message) => messageView(message, screen.botName),
  );
  const error = state.connected
    ? state.error
    : "The demo has stopped. Run npm run demo again.";
  return html`<p class="notice">A fake Discord, running the real bot on your computer</p>
    <aside>
      <h1>${screen.botName}</h1>
      <h2>Play as</h2>
      <nav aria-label="Players">${screen.players.map((_, player) => playerView(screen, player))}</nav>
      <h2>Channels</h2>
      <nav aria-label="Channels">${channelViews(screen)}</nav>
    </aside>
    <main aria-busy=${state.busy}>
      <div class="scroller"><div role="log">${welcomeView(screen)}${messages}</div></div>
      ${error && html`<p class="tip error" role="alert">${error}</p>`} ${screen.tip && tipView(screen.tip)}
      ${composerView(`Chat, or / for commands, as ${screen.players[screen.player]?.name}`)}
    </main>
    ${screen.notification && notificationView(screen.notification, screen.botName)} ${dialogView()}`;
}

function playerView(screen: PageData, player: number): TemplateResult {
  const { name = "", pinged } = screen.players[player] ?? {};
  const choose = (): void => go({ player, channel: screen.channel });
  return html`<button class="player" aria-current=${player === screen.player} @click=${choose}>
    <span class="avatar player-${player}" aria-hidden="true">${name[0]}</span>${name}${pinged ? BADGE : nothing}
  </button>`;
}

function channelViews({ channels, channel }: PageData): TemplateResult[] {
  return channels.map(
    ({ id, name, kind, pinged }) =>
      html`<button class="place ${kind}" aria-current=${id === channel} @click=${() => openChannel(id)}>
        <i aria-hidden="true">${SIGNS[kind]}</i><span>${name}</span>${pinged ? BADGE : nothing}
      </button>`,
  );
}

function follow({ action }: Tip): void {
  if (action && "go" in action) go(action.go);
  else if (action) run(action.command);
}

function tipView(tip: Tip): TemplateResult {
  const button =
    tip.action &&
    html`<button class="button" @click=${() => follow(tip)}>${tip.action.label}</button>`;
  return html`<p class="tip" role="status"><span>${tip.text}</span>${button}</p>`;
}

function welcomeView({ openers, messages }: PageData): unknown {
  if (openers.length === 0) {
    return messages.length > 0
      ? nothing
      : html`<p class="welcome">No messages yet.</p>`;
  }
  return html`<section class="welcome">
    <h2>Pull up a fortune</h2>
    <p>All five players are yours, and each sees only its own secrets. Pick a game, or type / below.</p>
    ${openers.map(
      (tip) =>
        html`<button class="opener" @click=${() => follow(tip)}><b>${tip.text}</b><code>${tip.action?.label}</code></button>`,
    )}
  </section>`;
}
