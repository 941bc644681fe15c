import {
  type APIButtonComponent,
  type APISelectMenuComponent,
  type APISelectMenuOption,
  ButtonStyle,
  ComponentType,
} from "discord.js";

/** A whole label, or a pattern for one. */
export type Label = string | RegExp;

export interface Button {
  readonly label: string;
  readonly emoji: string | undefined;
  readonly style: ButtonStyle;
  /** Empty for a link. */
  readonly customId: string;
  readonly url: string | undefined;
  readonly disabled: boolean;
}

export interface Menu {
  readonly type: APISelectMenuComponent["type"];
  readonly customId: string;
  readonly placeholder: string;
  /** Empty for a user, channel or role select. */
  readonly options: readonly APISelectMenuOption[];
  /** The values or ids that are chosen at first. */
  readonly defaults: readonly string[];
  readonly min: number;
  readonly max: number;
  readonly disabled: boolean;
}

export function toControl(
  component: APIButtonComponent | APISelectMenuComponent,
): Button | Menu | [] {
  if (component.type !== ComponentType.Button) return toMenu(component);
  if (component.style === ButtonStyle.Premium) return [];
  return {
    label: component.label ?? "",
    emoji: component.emoji?.name,
    style: component.style,
    customId: "custom_id" in component ? component.custom_id : "",
    url: "url" in component ? component.url : undefined,
    disabled: component.disabled ?? false,
  };
}

export function toMenu(select: APISelectMenuComponent): Menu {
  const isString = select.type === ComponentType.StringSelect;
  return {
    type: select.type,
    customId: select.custom_id,
    placeholder: select.placeholder ?? "",
    options: isString ? select.options : [],
    defaults: isString
      ? select.options
          .filter((option) => option.default)
          .map((option) => option.value)
      : (select.default_values ?? []).map(({ id }) => id),
    min: select.min_values ?? 1,
    max: select.max_values ?? 1,
    disabled: select.disabled ?? false,
  };
}

/** The first item with this label, or an error that lists the labels there are. */
export function byLabel<T>(
  items: readonly T[],
  labelOf: (item: T) => string,
  label: Label,
  what: string,
): T {
  const found = items.find((item) =>
    typeof label === "string"
      ? labelOf(item) === label
      : labelOf(item).search(label) >= 0,
  );
  if (found) return found;
  throw new Error(
    `"${label}" is not among ${JSON.stringify(items.map(labelOf))}, the ${what}`,
  );
}
