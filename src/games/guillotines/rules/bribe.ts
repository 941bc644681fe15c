import { refuse } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import { LOBBYIST_BONUS } from "../content/roles.ts";
import type { Raised } from "../events.ts";
import type { MoveOf } from "../moves.ts";
import type { PhaseOf } from "../phase.ts";
import type { Common, Player, Stake } from "../state.ts";
import { discardCards, totalOf } from "./hand.ts";
import { ask, changePlayer, NOT_NOW, type Play, type Ruling } from "./play.ts";
import { NOT_YOUR_ROLE, revealRole } from "./reveal.ts";
import { playerAt, poorestSeat } from "./standing.ts";

/** Who is holding the Bribe for talks, while they are. */
export function talksHolder({ hold }: Common): Seat | null {
  return hold === null || hold.ended ? null : hold.by;
}

export function stakesOpenTo({
  role,
  revealed,
}: Pick<Player, "role" | "revealed">): Stake[] {
  const isHelped = !revealed && (role === "lobbyist" || role === "bagman");
  return isHelped ? ["raise", "keep", "raiseWithRole"] : ["raise", "keep"];
}

/** 4.6. House rule: an empty envelope cannot be raised. */
export function beginBribe(play: Play): void {
  const { state } = play;
  if (state.level < 4) return;
  const undecided = state.players.flatMap(({ envelope }, seat) =>
    envelope.length > 0 ? [seat] : [],
  );
  play.events.push({ type: "bribeBegan", contested: undecided.length > 0 });
  awaitStakes(play, { kind: "bribe", undecided, decided: [] });
}

function awaitStakes(play: Play, bribe: PhaseOf<"bribe">): void {
  if (bribe.undecided.length > 0 || talksHolder(play.state) !== null)
    ask(play, bribe);
  else openEnvelopes(play);
}

/** 4.6. House rules: the policy in force scores the envelopes, and a tie goes to the poorer. */
function openEnvelopes(play: Play): void {
  const { state } = play;
  const raised: Raised[] = [];
  for (const [seat, player] of state.players.entries()) {
    changePlayer(play, seat, { stake: null, intent: null });
    if (player.stake === null || player.stake === "keep") continue;
    const role = player.stake === "raiseWithRole" ? player.role : null;
    if (role !== null) revealRole(play, seat);
    const score =
      totalOf(state, player.envelope) +
      (role === "lobbyist" ? LOBBYIST_BONUS : 0);
    raised.push({ seat, cards: player.envelope, score, role });
  }
  const best = Math.max(...raised.map(({ score }) => score));
  const leaders = raised
    .filter(({ score }) => score === best)
    .map(({ seat }) => seat);
  const winner = poorestSeat(
    state,
    (seat) => leaders.length === 0 || leaders.includes(seat),
  );
  for (const { seat, cards, role } of raised) {
    if (role === "bagman" && seat !== winner) continue;
    discardCards(play, cards);
    changePlayer(play, seat, { envelope: [] });
  }
  state.bribes++;
  state.hold = null;
  play.events.push({ type: "envelopesOpened", raised, winner });
  ask(play, { kind: "policy", seat: winner });
}

/** House rule: a change of mind is secret, and allowed until the envelopes open. */
export function decideBribe(
  play: Play,
  seat: Seat,
  { stake }: MoveOf<"stake">,
): Ruling {
  const { state } = play;
  const { phase } = state;
  if (phase.kind !== "bribe") return NOT_NOW;
  const player = playerAt(state, seat);
  if (player.envelope.length === 0)
    return refuse("Your envelope is empty. Fill it at the end of your turn.");
  if (player.stake === stake)
    return refuse("That is what you have already decided.");
  if (!stakesOpenTo(player).includes(stake)) return NOT_YOUR_ROLE;
  changePlayer(play, seat, { stake });
  play.events.push({ type: "staked", only: [seat], seat, stake });
  if (player.stake !== null) return null;
  play.events.push({ type: "decided", seat });
  awaitStakes(play, {
    kind: "bribe",
    undecided: phase.undecided.filter((other) => other !== seat),
    decided: [...phase.decided, seat],
  });
  return null;
}

/** House rule: each player may hold one Bribe a Round. */
export function hasUsedHold(table: Common, seat: Seat): boolean {
  return table.box.rules.oneHoldARound && table.holders.includes(seat);
}

export function mayHold(table: Common, seat: Seat): boolean {
  return table.level === 4 && table.hold === null && !hasUsedHold(table, seat);
}

/** House rule: standing orders must not skip the haggling. */
export function holdForTalks({ state, events }: Play, seat: Seat): Ruling {
  if (state.level < 4) return NOT_NOW;
  if (state.hold !== null)
    return refuse("This Bribe has had its hold for talks. Wait for the next.");
  if (hasUsedHold(state, seat))
    return refuse(
      "You have held a Bribe this Round already. Wait for the next Round.",
    );
  state.holders = [...state.holders, seat];
  state.hold = { by: seat, ended: false };
  events.push({ type: "held", seat });
  return null;
}

export function endTalks(play: Play, seat: Seat): Ruling {
  const { state } = play;
  if (state.phase.kind !== "bribe" || talksHolder(state) !== seat)
    return NOT_NOW;
  state.hold = { by: seat, ended: true };
  play.events.push({ type: "talksEnded", seat });
  awaitStakes(play, state.phase);
  return null;
}
