import { required } from "../../../engine/result.ts";
import { finished, type Group, type Step } from "../../../engine/steps.ts";
import { countOf, nameOf } from "../../../engine/text.ts";
import { assetName } from "../content/assets.ts";
import { isCrisis } from "../content/cards.ts";
import { ROLES } from "../content/roles.ts";
import type { Move } from "../moves.ts";
import { weakestFirst } from "../preferences.ts";
import { distinct } from "../rules/hand.ts";
import { playerAt, wouldWin } from "../rules/standing.ts";
import { ownOf, phaseOf, type View } from "../view.ts";
import { assetInFull, cardName } from "../wording/names.ts";
import { cardsChoice, choice, lastChoice, oneOf } from "./choices.ts";

export function draftStep(view: View): Step<Move> {
  const roles = ownOf(view).drafting.map((role) => {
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
  return oneOf(`You are the **${name}**. ${power} Keep it for another Round?`, [
    lastChoice<Move>(
      "keep",
      finished({ type: "keepRole", keep: true }, "Keep your Role", {
        always: ["keep"],
      }),
      { tone: "primary" },
    ),
    lastChoice<Move>(
      "return",
      finished(
        { type: "keepRole", keep: false },
        "Return your Role and draft again",
        { always: ["return"] },
      ),
    ),
  ]);
}

export function armStep(view: View): Step<Move> {
  const armed = !ownOf(view).armed;
  const verb = armed ? "Arm" : "Disarm";
  return oneOf(
    "While it is armed, the next Crisis reveals your Disaster Speculator and you take two discarded cards.",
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
  const fatal = wouldWin(playerAt(view, view.turn.seat), wanted, offered);
  const warning = fatal ? [`⚠️ Trading gives ${artist} all five Assets.`] : [];
  const trade = finished<Move>(
    { type: "answerScam", trade: true },
    `Trade ${assetName(wanted)} for ${assetName(offered)}`,
    {
      preview: warning,
      confirm: fatal,
      always: ["trade"],
    },
  );
  const spite = finished<Move>(
    { type: "answerScam", trade: false },
    `Return ${assetName(wanted)} to its Market`,
    { always: ["return"] },
  );
  const demand = `${artist} wants your **${assetInFull(wanted)}** and offers **${assetInFull(offered)}**. You lose yours either way.`;
  return oneOf([demand, ...warning].join("\n"), [
    choice("trade", "Trade", () => trade),
    choice("return", "Return it to its Market", () => spite),
  ]);
}

const DISCARDED: Group = { id: "dig", label: "Take a card" };
const DISCARDED_CRISES: Group = { id: "dig-crisis", label: "Take a Crisis" };

export function digStep(view: View): Step<Move> {
  const { left } = phaseOf(view, "dig");
  const cards = weakestFirst(view, distinct(view.discard))
    .reverse()
    .map((card) => {
      const end = finished<Move>(
        { type: "dig", card },
        `Take ${cardName(card)} from the discard pile`,
        { always: ["highest"] },
      );
      return cardsChoice([card], () => end, {
        group: isCrisis(card) ? DISCARDED_CRISES : DISCARDED,
      });
    });
  return oneOf(
    `Take up to ${countOf(left, "card")} from the discard pile. Then discard down to your hand limit.`,
    [
      ...cards,
      lastChoice<Move>(
        "stop",
        finished({ type: "dig", card: null }, "Take nothing more"),
      ),
    ],
  );
}
