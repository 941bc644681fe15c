import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { parse } from "dotenv";
import { type Environment, SetupError } from "../config.ts";

const ENV_FILE = ".env";

function readText(file: string): string {
  if (!existsSync(file)) return "";
  const text = new TextDecoder().decode(readFileSync(file));
  if (text.includes("\0")) {
    throw new SetupError(
      `${file} is not UTF-8 text: open it in an editor and save it as UTF-8.`,
    );
  }
  return text;
}

/** The environment wins over the file, except where it is blank. */
export function readEnvironment(
  file = ENV_FILE,
  env: Environment = process.env,
): Environment {
  const set = Object.entries(env).filter(([, value]) => value?.trim());
  return { ...parse(readText(file)), ...Object.fromEntries(set) };
}

export function saveToken(token: string, file = ENV_FILE): void {
  const text = readText(file);
  const line = `DISCORD_TOKEN=${token}`;
  const oldLine = /^[ \t]*(export[ \t]+)?DISCORD_TOKEN[ \t]*=.*/gm;
  const saved = text.match(oldLine)
    ? text.replace(oldLine, line)
    : `${line}\n${text}`;
  if (existsSync(file)) chmodSync(file, 0o600);
  writeFileSync(file, saved, { mode: 0o600 });
}
