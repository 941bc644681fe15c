import { pickOne, rollDie } from "../../../engine/random.ts";
import { refuse, required } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import { combinations } from "../../../engine/walk.ts";
import { ALL_CATEGORIES, type Asset, categoryOf } from "../content/assets.ts";
import type { MoveOf } from "../moves.ts";
import type { PhaseOf, Proposal } from "../phase.ts";
import type { Player, State } from "../state.ts";
import { PANIC_REBELS, removeRebels } from "./crisis.ts";
import { returnAssets } from "./ownership.ts";
import { ask, carryOn, NOT_NOW, type Play, type Ruling } from "./play.ts";
import { NOT_YOUR_ROLE, revealIfHeld } from "./reveal.ts";
import { ownerOf, playerAt, type Standings } from "./standing.ts";

export type Panic = PhaseOf<"panic">;

const PANIC_CARDS = [...combinations(ALL_CATEGORIES, 3)];

/** For each category on the card, the Assets whose owners are not among `excused`. */
export function sacrifices(
  table: Standings,
  panic: Pick<Panic, "categories">,
  excused: readonly Seat[] = [],
): Asset[][] {
  const owned = table.players.flatMap(({ assets }, seat) =>
    excused.includes(seat) ? [] : assets,
  );
  return panic.categories.map((category) =>
    owned.filter((asset) => categoryOf(asset) === category),
  );
}

/** Every way to give up one Asset of each category, sparing the `excused`. */
export function everySacrifice(
  table: Standings,
  panic: Panic,
  excused: readonly Seat[] = [],
): Asset[][] {
  return sacrifices(table, panic, excused).reduce<Asset[][]>(
    (heads, list) =>
      heads.flatMap((head) => list.map((asset) => [...head, asset])),
    [[]],
  );
}

/** 3.4: the Power Broker takes at most one Asset from each billionaire. */
export function mayDictate(
  table: Standings,
  assets: readonly Asset[],
): boolean {
  return new Set(ownersOf(table, assets)).size === assets.length;
}

/** Whether those still at the talks own an Asset of each category. */
export function isDealPossible(
  table: Standings,
  panic: Pick<Panic, "categories" | "walkedAway">,
): boolean {
  return sacrifices(table, panic, panic.walkedAway).every(
    (assets) => assets.length > 0,
  );
}

export function ownersOf(table: Standings, assets: readonly Asset[]): Seat[] {
  return assets.map((asset) => required(ownerOf(table, asset), "owner"));
}

export function consentLacking(table: Standings, proposal: Proposal): Seat[] {
  return [...new Set(ownersOf(table, proposal.assets))].filter(
    (seat) => !proposal.accepted.includes(seat),
  );
}

export function unansweredBy(
  table: Standings,
  panic: Panic,
  seat: Seat,
): Proposal[] {
  return panic.proposals.filter(
    (proposal) =>
      consentLacking(table, proposal).includes(seat) &&
      !proposal.declined.includes(seat),
  );
}

/** A view tells of a hidden Role only that there is one. */
type RoleHolder = Pick<Player, "role" | "revealed"> & {
  readonly hasRole?: boolean;
};

/** Whoever has a hidden Role is awaited too: skipping all but a Power Broker would unmask them. */
export function isAwaitedInPanic(
  table: Standings<RoleHolder>,
  panic: Panic,
  seat: Seat,
): boolean {
  if (panic.walkedAway.includes(seat)) return false;
  if (panic.done.includes(seat))
    return unansweredBy(table, panic, seat).length > 0;
  const player = playerAt(table, seat);
  return (
    (!player.revealed && (player.hasRole || player.role !== null)) ||
    player.assets.some((asset) => panic.categories.includes(categoryOf(asset)))
  );
}

/** 2.4: once a game, when the turn that gathered the seventh Rebel is over. */
export function beginPanic(play: Play): void {
  const { state } = play;
  if (state.panicked || state.rebels < PANIC_REBELS) return;
  state.panicked = true;
  const categories = pickOne(PANIC_CARDS, play.random);
  play.events.push({
    type: "panicBegan",
    categories,
    holdings: state.players.map(({ assets }) => assets),
  });
  if (!isDealPossible(state, { categories, walkedAway: [] })) {
    play.events.push({ type: "panicFailed", possible: false, offered: [] });
    return;
  }
  ask(play, {
    kind: "panic",
    categories,
    proposals: [],
    proposers: [],
    done: [],
    walkedAway: [],
  });
}

function sacrifice(
  play: Play,
  assets: readonly Asset[],
  dictator: Seat | null,
): void {
  const roll = rollDie(play.random);
  const owners = ownersOf(play.state, assets);
  play.events.push({
    type: "sacrificed",
    assets,
    owners,
    dictator,
    roll,
    rebels: removeRebels(play, roll),
  });
  returnAssets(play, assets);
  carryOn(play);
}

/** House rule: the first proposal that all its owners accept is carried out. */
function continuePanic(play: Play, panic: Panic): void {
  const { state } = play;
  const agreed = panic.proposals.find(
    (proposal) => consentLacking(state, proposal).length === 0,
  );
  const awaited = state.players.some((_, seat) =>
    isAwaitedInPanic(state, panic, seat),
  );
  if (agreed) {
    sacrifice(play, agreed.assets, null);
  } else if (awaited) {
    ask(play, panic);
  } else {
    const offered = panic.proposals.flatMap(({ assets, accepted }) =>
      assets.filter((asset) =>
        accepted.includes(required(ownerOf(state, asset), "owner")),
      ),
    );
    play.events.push({
      type: "panicFailed",
      possible: true,
      offered,
      scuppered: !isDealPossible(state, panic),
    });
    carryOn(play);
  }
}

function panicFor({ phase }: State, seat: Seat): Panic | null {
  return phase.kind === "panic" && !phase.walkedAway.includes(seat)
    ? phase
    : null;
}

/** `assets` in the order of the card, if they are one from each of the lists. */
function oneOfEach(
  lists: readonly Asset[][],
  assets: readonly Asset[],
): Asset[] | null {
  const sorted = assets.toSorted((a, b) => categoryOf(a) - categoryOf(b));
  const fits =
    sorted.length === lists.length &&
    sorted.every((asset, index) => lists[index]?.includes(asset));
  return fits ? sorted : null;
}

export function propose(
  play: Play,
  seat: Seat,
  move: MoveOf<"propose">,
): Ruling {
  const panic = panicFor(play.state, seat);
  if (panic === null) return NOT_NOW;
  const assets = oneOfEach(
    sacrifices(play.state, panic, panic.walkedAway),
    move.assets,
  );
  if (assets === null)
    return refuse(
      "Name one Asset of each category, from players still at the talks.",
    );
  const proposers = [...panic.proposers, seat];
  const number = proposers.length;
  const proposals = [
    ...panic.proposals.filter(({ by }) => by !== seat),
    { number, by: seat, assets, accepted: [seat], declined: [] },
  ];
  play.events.push({ type: "proposed", seat, number, assets });
  continuePanic(play, { ...panic, proposals, proposers });
  return null;
}

/** An acceptance stands. Whoever declined may still be talked round. */
export function answerProposal(
  play: Play,
  seat: Seat,
  { number, accept }: MoveOf<"answerProposal">,
): Ruling {
  const panic = panicFor(play.state, seat);
  if (panic === null) return NOT_NOW;
  const proposal = panic.proposals.find((open) => open.number === number);
  if (proposal === undefined)
    return refuse("That proposal is off the table. Look at the open ones.");
  if (
    !consentLacking(play.state, proposal).includes(seat) ||
    (!accept && proposal.declined.includes(seat))
  ) {
    return refuse("That proposal is not waiting for your answer.");
  }
  const answered = accept
    ? {
        ...proposal,
        accepted: [...proposal.accepted, seat],
        declined: proposal.declined.filter((other) => other !== seat),
      }
    : { ...proposal, declined: [...proposal.declined, seat] };
  play.events.push({
    type: "proposalAnswered",
    seat,
    number,
    assets: proposal.assets,
    accepted: accept,
  });
  continuePanic(play, {
    ...panic,
    proposals: panic.proposals.map((open) =>
      open === proposal ? answered : open,
    ),
  });
  return null;
}

export function sayDone(play: Play, seat: Seat): Ruling {
  const panic = panicFor(play.state, seat);
  if (panic === null || panic.done.includes(seat)) return NOT_NOW;
  play.events.push({ type: "leftPanic", seat, walkedAway: false });
  continuePanic(play, { ...panic, done: [...panic.done, seat] });
  return null;
}

export function walkAway(play: Play, seat: Seat): Ruling {
  const panic = panicFor(play.state, seat);
  if (panic === null) return NOT_NOW;
  const proposals = panic.proposals.filter(
    ({ assets }) => !ownersOf(play.state, assets).includes(seat),
  );
  play.events.push({ type: "leftPanic", seat, walkedAway: true });
  continuePanic(play, {
    ...panic,
    proposals,
    walkedAway: [...panic.walkedAway, seat],
  });
  return null;
}

/** 3.4 */
export function dictate(
  play: Play,
  seat: Seat,
  move: MoveOf<"dictate">,
): Ruling {
  const panic = panicFor(play.state, seat);
  if (panic === null) return NOT_NOW;
  const assets = oneOfEach(sacrifices(play.state, panic), move.assets);
  if (assets === null || !mayDictate(play.state, assets)) {
    return refuse(
      "Name one Asset of each category, from three different owners.",
    );
  }
  if (!revealIfHeld(play, seat, "powerBroker")) return NOT_YOUR_ROLE;
  sacrifice(play, assets, seat);
  return null;
}
