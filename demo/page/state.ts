import type {
  Action,
  Outcome,
  PageData,
  ShownMenu,
  ShownModal,
  Suggestions,
  Viewpoint,
} from "../protocol.ts";

export interface State {
  screen: PageData | undefined;
  connected: boolean;
  line: string;
  suggestions: Suggestions | undefined;
  highlighted: number;
  /** The menu or form that covers the page. */
  dialog:
    | { message: string; menu: ShownMenu }
    | { message: string; commands: readonly string[] }
    | { modal: ShownModal }
    | undefined;
  /** Whether the bot has yet to answer the last act. */
  busy: boolean;
  /** The message that answered it. */
  answer: string | undefined;
  error: string | undefined;
}

const CLEAN = {
  line: "",
  suggestions: undefined,
  highlighted: -1,
  dialog: undefined,
  error: undefined,
};

export const state: Readonly<State> = {
  ...CLEAN,
  screen: undefined,
  connected: true,
  busy: false,
  answer: undefined,
};
export const changes = new EventTarget();

let stream: EventSource | undefined;

export function update(change: Partial<State>): void {
  Object.assign(state, change);
  changes.dispatchEvent(new Event("change"));
}

/** The address keeps the player and channel, so that a reload or a second tab can have its own. */
export function go({ player, channel }: Viewpoint): void {
  history.replaceState(
    null,
    "",
    `?${new URLSearchParams({ player: String(player), channel })}`,
  );
  watch();
  update(CLEAN);
}

export function watch(): void {
  stream?.close();
  stream = new EventSource(`/screens${location.search}`);
  stream.onmessage = ({ data }) =>
    update({ screen: JSON.parse(data), connected: true });
  stream.onerror = () => update({ connected: false });
}

export async function ask(action: Action): Promise<Outcome> {
  try {
    const headers = { "content-type": "application/json" };
    const body = JSON.stringify(action);
    return await (
      await fetch(`/act${location.search}`, { method: "POST", headers, body })
    ).json();
  } catch {
    return { error: "The demo did not answer." };
  }
}

/** Resolves to whether the bot answered. */
export async function act(action: Action): Promise<boolean> {
  const from = location.search;
  update({
    busy: true,
    dialog: undefined,
    error: undefined,
    answer: undefined,
  });
  const { error, modal, message } = await ask(action);
  const dialog = modal && from === location.search ? { modal } : undefined;
  update({ busy: false, error, answer: message, ...(dialog && { dialog }) });
  return !error;
}
