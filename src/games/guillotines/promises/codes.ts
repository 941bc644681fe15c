import type { Promised, PromiseSpan } from "../../../engine/promises.ts";
import { required } from "../../../engine/result.ts";
import { seatSchema } from "../../../engine/seat.ts";
import type { Text } from "../../../engine/text.ts";
import type { Category } from "../content/assets.ts";
import { assetSchema, categoryOf, categorySchema } from "../content/assets.ts";
import type { Box } from "../content/box.ts";
import { POLICIES, policySchema } from "../content/policies.ts";
import type { View } from "../view.ts";
import { atEveryBribe, raising, setting } from "./bribe.ts";
import {
  attacking,
  buyingIn,
  type Deed,
  investing,
  isActing,
  notBuying,
  notBuyingIn,
  notInvesting,
  sparing,
  stayingOut,
} from "./deeds.ts";
import { exchangingSuit, investingSuit, notAccusing } from "./favours.ts";
import { giving } from "./panic.ts";
import type { DeedSpan } from "./spans.ts";
import { spanSchema, within } from "./spans.ts";
import type { GuillotinesPromise } from "./types.ts";

const BRIBE = "The Bribe";
const ATTACKS = "Audits, Scams and accusations";
const INVESTING = "Investing, or not";
const BUYING = "Buying in a Market, or not";
const FAVOURS = "A card of the right suit";

const TOPICS: Readonly<Record<string, Text>> = {
  raise: BRIBE,
  noRaise: BRIBE,
  policy: BRIBE,
  noPolicy: BRIBE,
  give: "Giving up an Asset in Panic!",
  spare: ATTACKS,
  spareAll: ATTACKS,
  attack: ATTACKS,
  noAccuse: ATTACKS,
  stayOut: "Staying out of a Market",
  noBuy: "Not Buying an Asset",
  buyIn: BUYING,
  noBuyIn: BUYING,
  invest: INVESTING,
  noInvest: INVESTING,
  investSuit: FAVOURS,
  exchangeSuit: FAVOURS,
};

interface Code {
  readonly kind: string;
  readonly subject: string | undefined;
  /** Left out for the Round or, in a promise about the Bribe, for the next one. */
  readonly span: DeedSpan | undefined;
  /** The code without its span. */
  readonly stem: string;
  /** The Market that it is about, or whose Asset it is about. */
  readonly market: Category | undefined;
}

/** A code is `kind`, then `:subject` if it has one, then `@span`. Codes are stored: add to them, and change none. */
export function readCode(code: string): Code {
  const [stem = "", span] = code.split("@");
  const [kind = "", subject] = stem.split(":");
  return {
    kind,
    subject,
    stem,
    span: span === undefined ? span : spanSchema.safeParse(span).data,
    market: marketIn(kind, Number(subject)),
  };
}

function marketIn(kind: string, subject: number): Category | undefined {
  if (Number.isNaN(subject) || kind === "attack" || kind === "give") return;
  return kind === "noBuy"
    ? categoryOf(assetSchema.parse(subject))
    : categorySchema.parse(subject);
}

/** Nothing for a promise that bears on every other of its occasion. */
function matterOf({ to, code }: Promised): string | undefined {
  const { kind, subject, market } = readCode(code);
  if (market !== undefined) return `market ${market}`;
  if (kind === "attack") return `seat ${subject}`;
  if (kind === "spare" && to !== null) return `seat ${to}`;
  return kind === "noAccuse" ? kind : undefined;
}

/** Nothing for a promise that is not about one deed in a turn, or between turns. */
function deedFor(box: Box, promised: Promised): Deed | undefined {
  const { by, to } = promised;
  const { kind, subject } = readCode(promised.code);
  const market = (): Category => categorySchema.parse(Number(subject));
  switch (kind) {
    case "spare":
      return sparing(by, to);
    case "spareAll":
      return sparing(by, null);
    case "attack":
      return attacking(promised, seatSchema.parse(Number(subject)));
    case "noAccuse":
      return notAccusing(by, required(to, "rival"));
    case "stayOut":
      return stayingOut(by, market());
    case "noBuy":
      return notBuying(box, by, assetSchema.parse(Number(subject)));
    case "buyIn":
      return buyingIn(by, market());
    case "noBuyIn":
      return notBuyingIn(by, market());
    case "invest":
      return investing(by, market());
    case "noInvest":
      return notInvesting(by, market());
    case "exchangeSuit":
      return exchangingSuit(by, required(to, "rival"), market());
    default:
      return undefined;
  }
}

function typeFor(box: Box, promised: Promised): GuillotinesPromise {
  const { by, to, code } = promised;
  const { kind, subject, span } = readCode(code);
  switch (kind) {
    case "raise":
    case "noRaise": {
      const once = raising(promised, kind === "raise");
      return span ? atEveryBribe(span, by, once, "raise at any Bribe") : once;
    }
    case "policy":
    case "noPolicy": {
      const policy = policySchema.parse(subject);
      const once = setting(promised, policy, kind === "policy");
      return span
        ? atEveryBribe(span, by, once, `set ${POLICIES[policy].name}`)
        : once;
    }
    case "give":
      return giving(box, promised, assetSchema.parse(Number(subject)));
    case "investSuit":
      return investingSuit(
        by,
        required(to, "rival"),
        categorySchema.parse(Number(subject)),
      );
    default:
      return within(
        span ?? "round",
        by,
        required(deedFor(box, promised), `promise ${code}`),
      );
  }
}

/** A promise whose occasion has not come by the end of the game never will be tested. */
function promiseFor(box: Box, promised: Promised): GuillotinesPromise {
  const promise = typeFor(box, promised);
  return {
    ...promise,
    topic: required(TOPICS[readCode(promised.code).kind], "topic"),
    matter: matterOf(promised),
    judge: (event, evidence) =>
      promise.judge(event, evidence) ??
      (event.type === "gameOver" ? "moot" : null),
  };
}

const promisesRead = new WeakMap<Box, Map<string, GuillotinesPromise>>();

/** Every move is held against every promise in force, so each is built only once. */
export function readPromise(box: Box, promised: Promised): GuillotinesPromise {
  const known = promisesRead.get(box) ?? new Map<string, GuillotinesPromise>();
  const key = `${promised.by} ${promised.to} ${promised.code}`;
  const promise = known.get(key) ?? promiseFor(box, promised);
  promisesRead.set(box, known.set(key, promise));
  return promise;
}

/** A promise to act needs a deadline, so only one not to act can be for the whole game. */
export function spansOf(view: View, promised: Promised): PromiseSpan[] {
  const { kind, stem, span } = readCode(promised.code);
  const isOfBribes = kind === "noRaise" || kind === "noPolicy";
  const deed = isOfBribes
    ? { forbidden: true, offTurn: false }
    : deedFor(view.box, promised);
  if (!deed) return [];
  const once = isOfBribes
    ? stem
    : `${stem}@${isActing(view, promised.by) ? "now" : "turn"}`;
  const round = isOfBribes ? `${stem}@round` : stem;
  return [
    ...(deed.offTurn
      ? []
      : [{ id: "once", label: "One turn, or one Bribe", code: once }]),
    // What was offered in the last Round for "through the next" now means this one.
    {
      id: "round",
      label: "This Round",
      code: span === view.round ? promised.code : round,
    },
    {
      id: "next",
      label: "Through the next Round",
      code: `${stem}@${view.round + 1}`,
    },
    ...(deed.forbidden
      ? [{ id: "game", label: "The whole game", code: `${stem}@game` }]
      : []),
  ];
}
