import type { Decision } from "../../../engine/decision.ts";
import type { Step } from "../../../engine/steps.ts";
import { type DecisionKind, kindOfDecision } from "../decisions.ts";
import type { Move } from "../moves.ts";
import type { View } from "../view.ts";
import { holdStep, policyStep, stakeStep, talksStep } from "./bribe.ts";
import {
  accuseStep,
  claimStep,
  palmStep,
  penaltyStep,
  sleeveStep,
} from "./cheating.ts";
import { discardStep, emergencyStep, taxStep } from "./duties.ts";
import { envelopeStep, intentStep } from "./envelope.ts";
import { panicStep } from "./panic.ts";
import {
  armStep,
  digStep,
  draftStep,
  keepRoleStep,
  scamAnswerStep,
} from "./roles.ts";
import {
  actionStep,
  answerLevelStep,
  gamedStep,
  proposeLevelStep,
} from "./turn.ts";

const FIRST_STEPS: Readonly<Record<DecisionKind, (view: View) => Step<Move>>> =
  {
    action: actionStep,
    gamed: gamedStep,
    envelope: envelopeStep,
    scamArtist: scamAnswerStep,
    penalty: penaltyStep,
    claim: claimStep,
    dig: digStep,
    draft: draftStep,
    emergency: emergencyStep,
    tax: taxStep,
    keepRole: keepRoleStep,
    discard: discardStep,
    panic: panicStep,
    bribe: stakeStep,
    rethink: stakeStep,
    intent: intentStep,
    talks: talksStep,
    hold: holdStep,
    policy: policyStep,
    arm: armStep,
    proposeLevel: proposeLevelStep,
    answerLevel: answerLevelStep,
    palm: palmStep,
    sleeve: sleeveStep,
    accuse: accuseStep,
  };

export function stepsOf(view: View, decision: Decision): Step<Move> {
  return FIRST_STEPS[kindOfDecision(decision)](view);
}
