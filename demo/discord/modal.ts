import { type APITextInputComponent, ComponentType } from "discord.js";
import { type Menu, toMenu } from "./controls.ts";
import type { Interaction } from "./interaction.ts";
import type { ModalBody } from "./rules/modals.ts";

export type Field = {
  readonly label: string;
  readonly description: string | undefined;
  readonly customId: string;
  readonly required: boolean;
} & ({ readonly input: APITextInputComponent } | { readonly menu: Menu });

export class Modal {
  readonly kind = "modal";
  readonly customId: string;
  readonly title: string;
  readonly fields: readonly Field[];
  /** The paragraphs among the fields. */
  readonly notes: readonly string[];
  readonly openedBy: Interaction;
  ackMs: number | undefined;

  constructor(
    { custom_id, title, components }: ModalBody,
    openedBy: Interaction,
  ) {
    this.customId = custom_id;
    this.title = title;
    this.openedBy = openedBy;
    this.notes = components.flatMap((each) =>
      "content" in each ? each.content : [],
    );
    this.fields = components.flatMap((each): Field | [] => {
      if (each.type !== ComponentType.Label) return [];
      const { label, description, component } = each;
      const required =
        !("required" in component) || component.required !== false;
      const field = {
        label,
        description,
        customId: component.custom_id,
        required,
      };
      if (component.type === ComponentType.TextInput)
        return { ...field, input: component };
      return {
        ...field,
        menu: toMenu(component as Parameters<typeof toMenu>[0]),
      };
    });
  }

  get text(): string {
    const labels = this.fields.flatMap(({ label, description }) => [
      label,
      description ?? [],
    ]);
    return [this.title, ...this.notes, ...labels.flat()].join("\n");
  }
}
