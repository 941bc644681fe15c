import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from "discord.js";
import { clip } from "./markdown.ts";

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;
export type Button = APIButtonComponent;
export type Modal = APIModalInteractionResponseCallbackData;

export const MOST_OPTIONS = 25;
export const MOST_ROWS = 5;
export const BUTTONS_IN_ROW = 5;
export const LABEL_LENGTH = 100;

const STYLES = {
  plain: ButtonStyle.Secondary,
  primary: ButtonStyle.Primary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export function button(
  label: string,
  customId: string,
  tone: keyof typeof STYLES = "plain",
  emoji?: string,
): Button {
  return {
    type: ComponentType.Button,
    style: STYLES[tone],
    label: clip(label, 80),
    custom_id: customId,
    ...(emoji && { emoji: { name: emoji } }),
  };
}

export function row(...components: APIComponentInMessageActionRow[]): Row {
  return { type: ComponentType.ActionRow, components };
}

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

export function buttonRows(buttons: readonly Button[]): Row[] {
  return chunks(buttons, BUTTONS_IN_ROW).map((chunk) => row(...chunk));
}

export interface Option {
  readonly value: string;
  readonly label: string;
  readonly detail?: string | undefined;
  readonly emoji?: string | undefined;
  readonly selected?: boolean;
}

export function menu(
  placeholder: string,
  customId: string,
  options: readonly Option[],
  { min, max }: { min: number; max: number } = { min: 1, max: 1 },
): Row {
  return row({
    type: ComponentType.StringSelect,
    custom_id: customId,
    placeholder: clip(placeholder, 150),
    min_values: min,
    max_values: Math.min(max, options.length),
    options: options.map(({ value, label, detail, emoji, selected }) => ({
      value,
      label: clip(label, LABEL_LENGTH),
      ...(detail && { description: clip(detail, LABEL_LENGTH) }),
      ...(emoji && { emoji: { name: emoji } }),
      ...(selected && { default: true }),
    })),
  });
}

/** A modal with one line to type. */
export function modal(
  title: string,
  label: string,
  customId: string,
  maxLength: number,
): Modal {
  const component = {
    type: ComponentType.TextInput,
    custom_id: "typed",
    style: TextInputStyle.Short,
    max_length: maxLength,
  } as const;
  return {
    title,
    custom_id: customId,
    components: [{ type: ComponentType.Label, label, component }],
  };
}
