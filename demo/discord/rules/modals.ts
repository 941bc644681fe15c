import {
  type APIModalInteractionResponseCallbackData,
  type APITextInputComponent,
  ComponentType,
} from "discord.js";
import { ModalInteractionCallbackRequestDataSchema } from "discord-api-spec/zod";
import { demand, demandUnique } from "../errors.ts";
import { checkSelect } from "./components.ts";
import { validate } from "./schema.ts";

export type ModalBody = APIModalInteractionResponseCallbackData;

export function parseModal(body: unknown): ModalBody {
  const modal = validate<ModalBody>(
    ModalInteractionCallbackRequestDataSchema,
    body,
  );
  demand(modal.components.length <= 5, "a modal has at most 5 components");
  const inputs = modal.components.flatMap((component) => {
    demand(
      component.type !== ComponentType.ActionRow,
      "a modal's inputs are wrapped in a Label",
    );
    return component.type === ComponentType.Label ? component.component : [];
  });
  for (const input of inputs) {
    if (input.type === ComponentType.TextInput) checkTextInput(input);
    if (input.type === ComponentType.StringSelect) checkSelect(input);
    demand(
      !("disabled" in input && input.disabled),
      "a modal's inputs cannot be disabled",
    );
  }
  demandUnique(
    inputs.map((input) => input.custom_id),
    "custom id",
  );
  return modal;
}

function checkTextInput(input: APITextInputComponent): void {
  const {
    label,
    value,
    min_length: least = 0,
    max_length: most = 4000,
  } = input;
  demand(!label, "an input inside a Label has no label of its own");
  demand(least <= most, "min_length exceeds max_length");
  demand(
    !value || (value.length >= least && value.length <= most),
    "the value does not fit",
  );
}
