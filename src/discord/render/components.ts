import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  type APISelectMenuComponent,
  ButtonStyle,
  ChannelType,
  ComponentType,
  SelectMenuDefaultValueType,
  TextInputStyle,
} from "discord.js";
import { plainText } from "../../engine/text.ts";
import { clip, unescapeText } from "./markdown.ts";
import {
  type Button,
  LABEL_LENGTH,
  type Menu,
  MOST_OPTIONS,
  MOST_ROWS,
  type Modal,
  type Picker,
  type Row,
  splitRows,
} from "./screen.ts";

const STYLES = {
  plain: ButtonStyle.Secondary,
  primary: ButtonStyle.Primary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

function buttonOf(
  button: Button,
  names: readonly string[],
): APIButtonComponent {
  const type = ComponentType.Button;
  const label = clip(plainText(button.label, names), 80);
  if ("url" in button)
    return { type, label, style: ButtonStyle.Link, url: button.url };
  const { id, tone, emoji } = button;
  return {
    type,
    label,
    style: STYLES[tone],
    custom_id: id,
    ...(emoji && { emoji: { name: emoji } }),
  };
}

function menuOf(
  menu: Menu | Picker,
  names: readonly string[],
): APISelectMenuComponent {
  const common = {
    custom_id: menu.id,
    placeholder: clip(plainText(menu.placeholder, names), 150),
  };
  if (menu.kind === "menu") {
    const options = menu.options
      .slice(0, MOST_OPTIONS)
      .map(({ value, label, detail, emoji, selected }) => ({
        value,
        label: clip(plainText(label, names), LABEL_LENGTH),
        ...(detail && {
          description: clip(plainText(detail, names), LABEL_LENGTH),
        }),
        ...(emoji && { emoji: { name: emoji } }),
        ...(selected && { default: true }),
      }));
    return {
      ...common,
      type: ComponentType.StringSelect,
      min_values: menu.min,
      max_values: Math.min(menu.max, options.length),
      options,
    };
  }
  const picking = <T>(type: T) => ({
    ...common,
    min_values: 0,
    max_values: menu.max,
    default_values: menu.selected.map((id) => ({ id, type })),
  });
  const { User, Role, Channel } = SelectMenuDefaultValueType;
  switch (menu.kind) {
    case "people":
      return { ...picking<typeof User>(User), type: ComponentType.UserSelect };
    case "roles":
      return { ...picking<typeof Role>(Role), type: ComponentType.RoleSelect };
    case "channels":
      return {
        ...picking<typeof Channel>(Channel),
        type: ComponentType.ChannelSelect,
        channel_types: [
          ChannelType.GuildText,
          ChannelType.GuildForum,
          ChannelType.GuildAnnouncement,
          ChannelType.GuildVoice,
        ],
      };
  }
}

export function componentsOf(
  rows: readonly Row[],
  names: readonly string[],
): APIActionRowComponent<APIComponentInMessageActionRow>[] {
  return splitRows(rows)
    .slice(0, MOST_ROWS)
    .map((row) => ({
      type: ComponentType.ActionRow,
      components:
        "kind" in row
          ? [menuOf(row, names)]
          : row.map((button) => buttonOf(button, names)),
    }));
}

export function modalOf(
  { id, title, label, maxLength, editsShownText }: Modal,
  shown?: Pick<APIEmbed, "description" | "fields">,
): APIModalInteractionResponseCallbackData {
  const shownFor = (box: string): string | undefined =>
    typeof label === "string"
      ? shown?.description
      : shown?.fields?.find(({ name }) => name === box)?.value;
  const components = [label].flat().map(
    (each, index): APILabelComponent => ({
      type: ComponentType.Label,
      label: each,
      component: {
        type: ComponentType.TextInput,
        custom_id: `typed${index || ""}`,
        style: TextInputStyle.Short,
        max_length: maxLength,
        required: typeof label === "string",
        ...(editsShownText &&
          shownFor(each) && {
            value: clip(unescapeText(shownFor(each) ?? ""), maxLength),
          }),
      },
    }),
  );
  return { title, custom_id: id, components };
}
