import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIMessageComponentEmoji,
  type APISelectMenuComponent,
  ButtonStyle,
  ComponentType,
} from "discord.js";
import { demand, demandUnique } from "../errors.ts";

export type Row = APIActionRowComponent<
  APIButtonComponent | APISelectMenuComponent
>;

// biome-ignore lint/complexity/useRegexLiterals: the `v` flag is newer than our compile target
const EMOJI = new RegExp("^\\p{RGI_Emoji}$", "v");

export function checkRows(rows: readonly Row[]): void {
  demand(rows.length <= 5, "a message has at most 5 rows");
  for (const row of rows) {
    demand(
      row.type === ComponentType.ActionRow,
      "components must be in action rows",
    );
    for (const component of row.components) {
      if (component.type === ComponentType.Button) {
        checkButton(component);
      } else {
        demand(row.components.length === 1, "a select has a row to itself");
        checkSelect(component);
      }
    }
  }
  const components = rows.flatMap((row) => row.components);
  demandUnique(
    components.flatMap(
      (component) => ("custom_id" in component && component.custom_id) || [],
    ),
    "custom id",
  );
}

function checkButton(button: APIButtonComponent): void {
  demand(
    button.style !== ButtonStyle.Premium,
    "this application sells nothing",
  );
  demand(
    button.label?.trim() || button.emoji,
    "a button needs a label or an emoji",
  );
  const isLink = button.style === ButtonStyle.Link;
  demand(
    isLink === Boolean("url" in button && button.url),
    "only a link button has a url",
  );
  demand(
    isLink !== Boolean("custom_id" in button && button.custom_id),
    "every button but a link has a custom id",
  );
  checkEmoji(button.emoji);
}

export function checkSelect(select: APISelectMenuComponent): void {
  const most = select.max_values ?? 1;
  demand((select.min_values ?? 1) <= most, "min_values exceeds max_values");
  if (select.type !== ComponentType.StringSelect) {
    const defaults = select.default_values?.length ?? 0;
    demand(defaults <= most, "more defaults than max_values");
    demand(
      defaults === 0 || defaults >= (select.min_values ?? 1),
      "fewer defaults than min_values",
    );
    return;
  }
  const { options } = select;
  demand(most <= options.length, "max_values exceeds the number of options");
  demand(
    options.filter((option) => option.default).length <= most,
    "more defaults than max_values",
  );
  demandUnique(
    options.map((option) => option.value),
    "option value",
  );
  for (const option of options) checkEmoji(option.emoji);
}

function checkEmoji(emoji: APIMessageComponentEmoji | undefined): void {
  if (!emoji || emoji.id) return;
  const name = emoji.name ?? "";
  demand(
    EMOJI.test(name) || EMOJI.test(`${name}\uFE0F`),
    `"${name}" is not an emoji`,
  );
}
