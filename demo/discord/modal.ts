import { ComponentType } from "discord.js";
import { toMenu } from "./controls.ts";
import type { Field, Interaction, Modal } from "./model.ts";
import type { ModalBody } from "./rules/modals.ts";

export class FakeModal implements Modal {
  readonly kind = "modal";
  readonly customId: string;
  readonly title: string;
  readonly fields: readonly Field[];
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
