import { markdown } from "../../src/discord/render/markdown.ts";
import { required } from "../../src/engine/result.ts";
import { plainText } from "../../src/engine/text.ts";
import { namesAt } from "../../src/tables/model/seats.ts";
import { CHECKS, secretsOf } from "./audit.ts";
import type { Evidence } from "./evidence.ts";

type Forgery = [
  what: string,
  caughtBy: keyof typeof CHECKS,
  forge: (evidence: Evidence) => Partial<Evidence>,
];

const lastMove = ({ entries }: Evidence) =>
  entries.findLastIndex(({ kind }) => kind === "move");
const lastConfirmed = ({ intents }: Evidence) =>
  intents.findLastIndex(({ confirmations }) => confirmations > 0);
const doubled = <T>(items: readonly T[], index: number) =>
  items.toSpliced(index, 0, ...items.slice(index, index + 1));

/** One with bold type in it, which reads differently as markdown and as plain text. */
function aSecret(real: Evidence, write: typeof markdown) {
  const secret = secretsOf(real).find((line) => line.includes("**"));
  return write(required(secret, "secret"), namesAt(real.table));
}

const FORGERIES: Forgery[] = [
  [
    "a move missing from the log",
    "logLeadsToSave",
    (real) => ({ entries: real.entries.toSpliced(lastMove(real), 1) }),
  ],
  [
    "a move logged twice",
    "logLeadsToSave",
    (real) => ({ entries: doubled(real.entries, lastMove(real)) }),
  ],
  [
    "a confirmed move that was never saved",
    "eachMoveOnce",
    (real) => ({ intents: doubled(real.intents, lastConfirmed(real)) }),
  ],
  [
    "a move made more often than it was asked for",
    "eachMoveOnce",
    (real) => ({ intents: real.intents.toSpliced(lastConfirmed(real), 1) }),
  ],
  [
    "a secret in the channel",
    "noSecretInPublic",
    (real) => ({ sentInPublic: [aSecret(real, markdown)] }),
  ],
  [
    "a secret in the middle of a public line",
    "noSecretInPublic",
    (real) => ({
      sentInPublic: [`Psst. ${aSecret(real, markdown)} Over to Bob.`],
    }),
  ],
  [
    "a secret in a picture's alt text",
    "noSecretInPublic",
    (real) => ({
      sentInPublic: [`Round 1. ${aSecret(real, plainText)} Deck 20.`],
    }),
  ],
  [
    "a lost post",
    "wholeStoryTold",
    ({ channel }) => ({ channel: channel.slice(0, -1) }),
  ],
  [
    "a repeated post",
    "wholeStoryTold",
    ({ channel }) => ({ channel: doubled(channel, channel.length - 1) }),
  ],
  [
    "an unfinished game",
    "finished",
    ({ table }) => ({ table: { ...table, status: "playing" } }),
  ],
];

export const FORGERY_COUNT = FORGERIES.length;

/** Plants each kind of fault in a copy of sound evidence, and names those that the checks miss. */
export function missedForgeries(real: Evidence): string[] {
  return FORGERIES.filter(
    ([, check, forge]) =>
      CHECKS[check]({ ...real, ...forge(real) }).length === 0,
  ).map(([what]) => `the checks did not notice ${what}`);
}
