import type { Asset } from "../content/assets.ts";
import {
  everySacrifice,
  mayDictate,
  ownersOf,
  type Panic,
  unansweredBy,
} from "../rules/panic.ts";
import { isSpare, playerAt, progress } from "../rules/standing.ts";
import { ownOf, phaseOf, selfOf, unrevealedRole, type View } from "../view.ts";
import { bestBy, type Idea } from "./idea.ts";
import type { StyledView } from "./style.ts";
import { worthOfReturn } from "./worth.ts";

const MOST_PROPOSALS = 2;

/** What it is worth to send some Rebels home. The richer have more to lose; the Celebrity, nothing. */
function relief(view: StyledView): number {
  if (ownOf(view).role === "celebrity") return -1;
  return 0.6 + 0.15 * progress(view.box, selfOf(view));
}

function worthOfSacrifice(view: StyledView, assets: readonly Asset[]): number {
  const owners = ownersOf(view, assets);
  return assets.reduce(
    (worth, asset, at) => worth + worthOfReturn(view, owners[at] ?? 0, asset),
    relief(view),
  );
}

/** How hard it will be to sell: spare Assets cost nothing, and two from one owner far more than one. */
function resistance(
  view: StyledView,
  panic: Panic,
  assets: readonly Asset[],
): number {
  const owners = ownersOf(view, assets);
  const hurt = owners.filter(
    (owner, at) => !isSpare(view.box, playerAt(view, owner), assets[at] ?? 0),
  );
  const refusers = panic.proposals.flatMap(({ declined }) => declined);
  const twiceHurt = hurt.length - new Set(hurt).size;
  return (
    hurt.length * 0.5 +
    twiceHurt * 2 +
    owners.filter((owner) => refusers.includes(owner)).length
  );
}

export function mayPropose(view: View): boolean {
  const { seat } = ownOf(view);
  const made = phaseOf(view, "panic").proposers.filter((by) => by === seat);
  return made.length < MOST_PROPOSALS;
}

function proposalIdeas(view: StyledView, panic: Panic): Idea[] {
  const isAlive = panic.proposals.some(({ declined }) => declined.length === 0);
  if (isAlive || !mayPropose(view)) return [];
  const untried = everySacrifice(view, panic, panic.walkedAway).filter(
    (assets) =>
      worthOfSacrifice(view, assets) > 0 &&
      !panic.proposals.some((tried) => tried.assets.join() === assets.join()),
  );
  const assets = bestBy(
    untried,
    (each) => worthOfSacrifice(view, each) / 4 - resistance(view, panic, each),
  );
  return assets
    ? [{ move: { type: "propose", assets }, merit: relief(view) }]
    : [];
}

function dictateIdeas(view: StyledView, panic: Panic): Idea[] {
  if (unrevealedRole(view) !== "powerBroker") return [];
  return everySacrifice(view, panic)
    .filter((assets) => mayDictate(view, assets))
    .map((assets) => ({
      move: { type: "dictate", assets },
      merit: worthOfSacrifice(view, assets),
    }));
}

/** Answers what is asked first. There is no idea at all once the computer has had its say. */
export function panicIdeas(view: StyledView): Idea[] {
  const panic = phaseOf(view, "panic");
  const { seat } = ownOf(view);
  const [asked] = unansweredBy(view, panic, seat);
  const dictates = dictateIdeas(view, panic);
  if (asked) {
    const { number, assets } = asked;
    return [
      { move: { type: "answerProposal", number, accept: false }, merit: 0 },
      {
        move: { type: "answerProposal", number, accept: true },
        merit: worthOfSacrifice(view, assets),
      },
      ...dictates,
    ];
  }
  const proposals = proposalIdeas(view, panic);
  if (panic.done.includes(seat)) return proposals;
  return [{ move: { type: "done" }, merit: 0 }, ...proposals, ...dictates];
}
