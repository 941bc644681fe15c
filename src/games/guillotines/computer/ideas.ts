import { required } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import { taxPayments } from "../choosing.ts";
import { dutyOf } from "../rules/duties.ts";
import { playerAt } from "../rules/standing.ts";
import { ownOf, selfOf, type View } from "../view.ts";
import { scamAnswers } from "./attacks.ts";
import { envelopeIdeas, policyIdeas, stakeIdeas } from "./bribes.ts";
import { digIdeas, discardIdeas, worthOfCards } from "./cards.ts";
import type { Idea } from "./idea.ts";
import { panicIdeas } from "./panic.ts";
import { draftIdeas, keepRoleIdeas } from "./roles.ts";
import { NORMAL, type Style, type StyledView } from "./style.ts";
import { actionIdeas, gamedIdeas } from "./turn.ts";
import { worthOfReturn } from "./worth.ts";

function paymentIdeas(view: StyledView): Idea[] {
  const { seat } = ownOf(view);
  const ideas = [
    ...selfOf(view).assets.map(
      (asset): Idea => ({
        move: { type: "pay", asset, cards: [] },
        merit: worthOfReturn(view, seat, asset),
      }),
    ),
    ...taxPayments(view).map(
      (cards): Idea => ({
        move: { type: "pay", asset: null, cards },
        merit: -worthOfCards(view, cards),
      }),
    ),
  ];
  return ideas.length > 0
    ? ideas
    : [{ move: { type: "pay", asset: null, cards: [] }, merit: 0 }];
}

function penaltyIdeas(view: StyledView, owner: Seat): Idea[] {
  return playerAt(view, owner).assets.map((asset) => ({
    move: { type: "penalty", asset },
    merit: worthOfReturn(view, owner, asset),
  }));
}

/** It accuses a winner only with some reason, as a false accuser comes last. */
function claimIdeas({ fidgets }: StyledView, winner: Seat): Idea[] {
  const accuse = fidgets.includes(winner);
  return [{ move: { type: "answerClaim", accuse }, merit: 0 }];
}

function dutyIdeas(view: StyledView): Idea[] {
  const { kind } = required(dutyOf(view.phase, ownOf(view).seat), "duty");
  if (kind === "keepRole") return keepRoleIdeas(view);
  return kind === "discard" ? discardIdeas(view) : paymentIdeas(view);
}

/** The moves worth a thought, for a seat that the phase is asking. */
export function ideasFor(seen: View, style: Style = NORMAL): Idea[] {
  const view = { ...seen, style };
  const { phase } = view;
  switch (phase.kind) {
    case "action":
      return actionIdeas(view);
    case "gamed":
      return gamedIdeas(view);
    case "envelope":
      return envelopeIdeas(view);
    case "scamArtist":
      return scamAnswers(view);
    case "penalty":
      return penaltyIdeas(view, phase.owner);
    case "claim":
      return claimIdeas(view, phase.win.winner);
    case "dig":
      return digIdeas(view);
    case "draft":
      return draftIdeas(view);
    case "duties":
      return dutyIdeas(view);
    case "panic":
      return panicIdeas(view);
    case "bribe":
      return stakeIdeas(view);
    case "policy":
      return policyIdeas(view);
    case "over":
      return [];
  }
}
