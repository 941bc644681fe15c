import { ComponentType } from "discord.js";
import { byLabel, type Menu } from "./controls.ts";
import type { Field, FieldValues, Modal, Selection } from "./model.ts";

export type SubmittedField = {
  readonly custom_id: string;
  readonly type: ComponentType;
} & ({ readonly value: string } | { readonly values: readonly string[] });

export function selectedValues(
  menu: Menu,
  selections: readonly Selection[],
): string[] {
  const what = `menu "${menu.placeholder}"`;
  if (menu.disabled) throw new Error(`The ${what} is disabled`);
  const values = selections.map((selection) => {
    const isLabel =
      typeof selection === "string" || selection instanceof RegExp;
    if (isLabel) {
      return byLabel(
        menu.options,
        (each) => each.label,
        selection,
        `options of ${what}`,
      ).value;
    }
    if ("value" in selection) {
      return byLabel(
        menu.options,
        (each) => each.value,
        selection.value,
        `values of ${what}`,
      ).value;
    }
    if (menu.type === ComponentType.StringSelect)
      throw new Error(`The ${what} takes labels`);
    return selection.id;
  });
  if (new Set(values).size < values.length)
    throw new Error(`A choice in the ${what} is repeated`);
  if (values.length < menu.min || values.length > menu.max) {
    throw new Error(
      `The ${what} takes ${menu.min} to ${menu.max} choices, not ${values.length}`,
    );
  }
  return values;
}

export function filledFields(
  modal: Modal,
  values: FieldValues,
): SubmittedField[] {
  const given = new Map(
    Object.entries(values).map(([key, value]) => [
      modal.fields.find((field) => field.customId === key) ??
        byLabel(
          modal.fields,
          (field) => field.label,
          key,
          `fields of "${modal.title}"`,
        ),
      value,
    ]),
  );
  return modal.fields.map((field) => fill(field, given.get(field)));
}

function fill(
  field: Field,
  given: FieldValues[string] | undefined,
): SubmittedField {
  const custom_id = field.customId;
  if ("menu" in field) {
    const { menu } = field;
    const values =
      given === undefined
        ? menu.defaults
        : selectedValues(menu, [given].flat());
    if (field.required && values.length === 0)
      throw new Error(`"${field.label}" is required`);
    return { custom_id, type: menu.type, values };
  }
  const { min_length: least = 0, max_length: most = 4000 } = field.input;
  const value = String(given ?? field.input.value ?? "");
  if (field.required && value === "")
    throw new Error(`"${field.label}" is required`);
  if (value !== "" && (value.length < least || value.length > most)) {
    throw new Error(`"${field.label}" takes ${least} to ${most} characters`);
  }
  return { custom_id, type: ComponentType.TextInput, value };
}

/** Text and string-select fields by custom id, whatever the modal held. */
export function rawFields(
  values: Readonly<Record<string, string | string[]>>,
): SubmittedField[] {
  return Object.entries(values).map(([custom_id, value]) =>
    typeof value === "string"
      ? { custom_id, type: ComponentType.TextInput, value }
      : { custom_id, type: ComponentType.StringSelect, values: value },
  );
}
