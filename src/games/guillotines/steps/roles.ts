import { required } from "../../../engine/result.ts";
import {
  choice,
  finished,
  type Group,
  lastChoice,
  oneOf,
  type Step,
} from "../../../engine/steps.ts";
import { countOf, nameOf } from "../../../engine/text.ts";
import { weakestFirst } from "../choosing.ts";
import { assetName } from "../content/box.ts";
import { ROLES } from "../content/roles.ts";
import type { Move } from "../moves.ts";
import { distinct } from "../rules/hand.ts";
import { playerAt, wouldWin } from "../rules/standing.ts";
import { ownOf, phaseOf, type View } from "../view.ts";
import { assetInFull, cardName } from "../wording/names.ts";
import { cardsChoice, givesVictory } from "./choices.ts";

export function draftStep(view: View): Step<Move> {
  const roles = [...new Set(ownOf(view).drafting)].map((role) => {
    const { name, power } = ROLES[role];
    const end = finished<Move>({ type: "draft", role }, `Become the ${name}`, {
      preview: [power],
      always: [role, "any"],
    });
    return choice(role, name, () => end, { detail: power });
  });
  const none = finished<Move>({ type: "draft", role: null }, "Take no Role", {
    always: ["none"],
  });
  return oneOf("Choose a Role. It stays secret until you use it.", [
    ...roles,
    lastChoice("none", none),
  ]);
}

export function keepRoleStep(view: View): Step<Move> {
  const { name, power } = ROLES[required(ownOf(view).role, "Role")];
  const keep = finished<Move>(
    { type: "keepRole", keep: true },
    "Keep your Role",
    { always: ["keep"] },
  );
  const redraft = finished<Move>(
    { type: "keepRole", keep: false },
    "Return your Role and draft again",
    { always: ["return"] },
  );
  return oneOf(`**${name}**: ${power}`, [
    choice("keep", "Keep it", () => keep, { tone: "primary" }),
    choice("return", "Draft again", () => redraft),
  ]);
}

export function armStep(view: View): Step<Move> {
  const armed = !ownOf(view).armed;
  const verb = armed ? "Arm" : "Disarm";
  return oneOf(
    "If armed, the next Crisis reveals your Role, and you take two discarded cards.",
    [
      lastChoice<Move>(
        verb,
        finished({ type: "arm", armed }, `${verb} the Disaster Speculator`),
      ),
    ],
  );
}

export function scamAnswerStep(view: View): Step<Move> {
  const { wanted, offered } = phaseOf(view, "scamArtist");
  const artist = nameOf(view.turn.seat);
  const fatal = wouldWin(
    view.box,
    playerAt(view, view.turn.seat),
    wanted,
    offered,
  );
  const warning = fatal ? givesVictory(view.turn.seat) : {};
  const trade = finished<Move>(
    { type: "answerScam", trade: true },
    `Trade ${assetName(view.box, wanted)} for ${assetName(view.box, offered)}`,
    {
      ...warning,
      always: ["trade"],
    },
  );
  const spite = finished<Move>(
    { type: "answerScam", trade: false },
    `Return ${assetName(view.box, wanted)} to its Market`,
    { always: ["return"] },
  );
  const demand = `You lose **${assetInFull(view.box, wanted)}** to ${artist}, or to its Market.`;
  return oneOf(demand, [
    choice(
      "trade",
      `Trade for ${assetInFull(view.box, offered)}`,
      () => trade,
      {
        ...(fatal && { tone: "danger" }),
      },
    ),
    choice("return", "Return it to its Market", () => spite),
  ]);
}

const DISCARDED: Group = { id: "dig", label: "Take a card" };

/** The best cards come first, and so Crises last. */
export function digStep(view: View): Step<Move> {
  const { left } = phaseOf(view, "dig");
  const cards = weakestFirst(view, distinct(view.discard))
    .reverse()
    .map((card) => {
      const end = finished<Move>(
        { type: "dig", card },
        `Take ${cardName(view.box, card)} from the discard pile`,
        { always: ["highest"] },
      );
      return cardsChoice(view.box, [card], () => end, { group: DISCARDED });
    });
  return oneOf(
    `Take up to ${countOf(left, "card")} from the pile, then discard to your hand limit.`,
    [
      ...cards,
      lastChoice<Move>(
        "stop",
        finished({ type: "dig", card: null }, "Take nothing more"),
      ),
    ],
  );
}
