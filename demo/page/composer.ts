import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { act, ask, state, update } from "./state.ts";

/** The line that the suggestions on show were made for. */
let suggestedFor: string | undefined;

/** Any other line is chat. */
function isCommand(line: string): boolean {
  return line.trimStart().startsWith("/");
}

/** Puts a line in the box, and fetches what could follow it. */
export async function type(line: string): Promise<void> {
  update({ line, highlighted: -1, error: undefined });
  const box = document.querySelector<HTMLInputElement>("#line");
  box?.focus();
  if (box?.selectionStart === line.length) box.scrollLeft = box.scrollWidth;
  const { suggestions } = isCommand(line)
    ? await ask({ do: "suggest", line })
    : {};
  if (state.line !== line) return;
  suggestedFor = line;
  update({ suggestions });
}

/** A line that could not be sent comes back, to be mended. */
export async function run(line: string): Promise<void> {
  update({ line: "", suggestions: undefined, highlighted: -1 });
  const sent = await act({ do: isCommand(line) ? "command" : "say", line });
  if (!sent && !state.line) update({ line });
}

function submit(event: Event): void {
  event.preventDefault();
  const { line, highlighted } = state;
  const suggestions = suggestedFor === line ? state.suggestions : undefined;
  const picked =
    suggestions?.items[
      suggestions.complete ? highlighted : Math.max(highlighted, 0)
    ];
  if (picked) type(picked.line);
  else if (line.trim()) run(line);
}

function onKey(event: KeyboardEvent): void {
  const items = state.suggestions?.items ?? [];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const next = items[Math.max(state.highlighted, 0)];
  if (event.key === "Escape") update({ suggestions: undefined });
  else if (event.key === "Tab" && !event.shiftKey && next) type(next.line);
  else if (step && next) {
    update({
      highlighted: Math.min(
        Math.max(state.highlighted + step, 0),
        items.length - 1,
      ),
    });
    document
      .querySelector("[role=option][aria-selected=true]")
      ?.scrollIntoView({ block: "nearest" });
  } else return;
  event.preventDefault();
}

export function composerView(placeholder: string): TemplateResult {
  const onInput = (event: InputEvent): unknown =>
    type((event.target as HTMLInputElement).value);
  return html`<form class="composer" @submit=${submit}>
    ${suggestionsView()}
    <button type="button" class="slash" aria-label="List the commands" @click=${() => type(state.suggestions ? "" : "/")}>/</button>
    <input id="line" role="combobox" aria-label="Message or command" aria-controls="suggestions"
      aria-expanded=${state.suggestions !== undefined} autocomplete="off" autocapitalize="off"
      spellcheck="false" enterkeyhint="send" placeholder=${placeholder} .value=${live(state.line)}
      @input=${onInput} @keydown=${onKey} />
    <button class="button style-1" ?disabled=${!state.line.trim()}>Send</button>
  </form>`;
}

function suggestionsView(): unknown {
  const { suggestions, highlighted } = state;
  if (!suggestions) return nothing;
  const items = suggestions.items.map(
    ({ label, detail, line }, index) =>
      html`<button type="button" role="option" class="option" tabindex="-1"
        aria-selected=${index === highlighted} @click=${() => type(line)}>
        <span>${label}<small>${detail}</small></span>
      </button>`,
  );
  return html`<div class="suggestions">
    <p>${suggestions.heading}</p>
    <div id="suggestions" role="listbox" aria-label="Suggestions">${items}</div>
  </div>`;
}
