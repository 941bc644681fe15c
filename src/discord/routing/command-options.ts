import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType as Type,
} from "discord.js";
import { z } from "zod";
import { LIMITS } from "../../tables/model/limits.ts";

type Option = APIApplicationCommandBasicOption;

export const typedSchema = z.string().max(LIMITS.searchLength);
export const snowflakeSchema = z.string().regex(/^\d{1,20}$/);

export function textOption(
  name: string,
  description: string,
  required: boolean = false,
): Option {
  return {
    type: Type.String,
    name,
    description,
    required,
    max_length: LIMITS.searchLength,
  };
}

/** Text, with suggestions as it is typed. */
export function searchOption(name: string, description: string): Option {
  return {
    type: Type.String,
    name,
    description,
    autocomplete: true,
    max_length: LIMITS.searchLength,
  };
}

export function choiceOption(
  name: string,
  description: string,
  choices: readonly { name: string; value: string }[],
  required: boolean = false,
): Option {
  return {
    type: Type.String,
    name,
    description,
    choices: [...choices],
    required,
  };
}

export function numberOption(
  name: string,
  description: string,
  least: number,
  most: number,
): Option {
  return {
    type: Type.Integer,
    name,
    description,
    min_value: least,
    max_value: most,
  };
}

export function nameOption(description: string, required: boolean): Option {
  return {
    type: Type.String,
    name: "name",
    description,
    required,
    max_length: LIMITS.nameLength,
  };
}

export function yesNoOption(name: string, description: string): Option {
  return { type: Type.Boolean, name, description };
}

export function personOption(
  name: string,
  description: string,
  required: boolean = false,
): Option {
  return { type: Type.User, name, description, required };
}
