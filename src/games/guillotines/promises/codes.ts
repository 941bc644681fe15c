import { z } from "zod";
import type { Promised } from "../../../engine/promises.ts";
import { seatSchema } from "../../../engine/seat.ts";
import type { Text } from "../../../engine/text.ts";
import { assetSchema, categorySchema } from "../content/assets.ts";
import type { Box } from "../content/box.ts";
import { policySchema } from "../content/policies.ts";
import { raising, setting } from "./bribe.ts";
import {
  attacking,
  type Deed,
  investing,
  notBuying,
  sparing,
  stayingOut,
} from "./deeds.ts";
import { giving } from "./panic.ts";
import { SPANS, within } from "./spans.ts";
import type { GuillotinesPromise } from "./types.ts";

const TOPICS: Readonly<Record<string, Text>> = {
  raise: "The Bribe and its policy",
  noRaise: "The Bribe and its policy",
  policy: "The Bribe and its policy",
  noPolicy: "The Bribe and its policy",
  give: "Giving up an Asset in Panic!",
  spare: "Audits and Scams",
  spareAll: "Audits and Scams",
  attack: "Audits and Scams",
  stayOut: "Staying out of a Market",
  noBuy: "Not Buying an Asset",
  invest: "Investing",
};

const spanSchema = z.enum(SPANS).default("round");

/** A code is `kind`, then `:subject` if it has one, then `@span` if that is not the Round. */
function typeFor(box: Box, promised: Promised): GuillotinesPromise {
  const { by, to, code } = promised;
  const [what = "", span] = code.split("@");
  const [kind, subject] = what.split(":");
  const about = (deed: Deed): GuillotinesPromise =>
    within(spanSchema.parse(span), by, deed);
  switch (kind) {
    case "raise":
    case "noRaise":
      return raising(promised, kind === "raise");
    case "policy":
    case "noPolicy":
      return setting(promised, policySchema.parse(subject), kind === "policy");
    case "give":
      return giving(box, promised, assetSchema.parse(Number(subject)));
    case "spare":
      return about(sparing(by, to));
    case "spareAll":
      return about(sparing(by, null));
    case "attack":
      return about(attacking(by, seatSchema.parse(Number(subject))));
    case "stayOut":
      return about(stayingOut(by, categorySchema.parse(Number(subject))));
    case "noBuy":
      return about(notBuying(box, by, assetSchema.parse(Number(subject))));
    case "invest":
      return about(investing(by, categorySchema.parse(Number(subject))));
    default:
      throw new Error(`Unknown promise ${code}`);
  }
}

/** A promise whose occasion has not come by the end of the game never will be tested. */
export function readPromise(box: Box, promised: Promised): GuillotinesPromise {
  const promise = typeFor(box, promised);
  const [kind = ""] = promised.code.split(/[:@]/);
  const forOneTurn = kind === "noBuy" && promised.code.includes("@");
  return {
    ...promise,
    // There are too many Assets for one menu to hold both spans.
    topic: `${TOPICS[kind]}${forOneTurn ? ", for one turn" : ""}`,
    judge: (event, evidence) =>
      promise.judge(event, evidence) ??
      (event.type === "gameOver" ? "moot" : null),
  };
}
