import { ordering } from "../../../engine/orders.ts";
import { required } from "../../../engine/result.ts";
import { oneOf } from "../../../engine/steps.ts";
import { leastMissedFirst } from "../choosing.ts";
import {
  ALL_CATEGORIES,
  type Asset,
  type Category,
  categoryName,
  categoryOf,
} from "../content/assets.ts";
import { rolesAt } from "../content/box.ts";
import { cheapestPayment, fallback } from "../fallback.ts";
import type { Move } from "../moves.ts";
import { sacrifices, unansweredBy } from "../rules/panic.ts";
import { isSpare, ownerOf, playerAt } from "../rules/standing.ts";
import { ownOf, phaseOf, selfOf, type View } from "../view.ts";
import { type Form, rankingStep } from "./forms.ts";

function surrender(asset: Asset | undefined): Move | null {
  return asset === undefined ? null : { type: "pay", asset, cards: [] };
}

export const EMERGENCY_ORDER: Form = {
  id: "emergency",
  title: "Emergency Measures",
  applies: () => true,
  routine: ["least"],
  steps: () =>
    rankingStep<Category>({
      verb: "Return",
      prompts: {
        first: "Which kind of Asset goes first?",
        next: "And if you have none of those?",
      },
      longest: ALL_CATEGORIES.length - 1,
      ranks: ALL_CATEGORIES.map((category) => ({
        value: `m${category}`,
        name: categoryName(category),
        item: category,
      })),
      attempt: (view, category) =>
        surrender(
          leastMissedFirst(view.box, selfOf(view)).find(
            (asset) => categoryOf(asset) === category,
          ),
        ),
      lastResorts: [
        { value: "least", name: "what I'd miss least", item: cheapestPayment },
      ],
    }),
};

export const TAX_ORDER: Form = {
  id: "tax",
  title: "Tax Tyranny",
  applies: ({ level }) => level === 4,
  routine: ["cards"],
  steps: () =>
    oneOf("How do you pay? Where that is impossible, you pay the other way.", [
      ordering("cards", "Pay in cards", cheapestPayment),
      ordering("spare", "Pay a spare Asset, else cards", (view) => {
        const self = selfOf(view);
        return (
          surrender(
            leastMissedFirst(view.box, self).find((asset) =>
              isSpare(view.box, self, asset),
            ),
          ) ?? cheapestPayment(view)
        );
      }),
      ordering(
        "asset",
        "Pay the Asset I'd miss least",
        (view) =>
          surrender(leastMissedFirst(view.box, selfOf(view))[0]) ??
          cheapestPayment(view),
      ),
    ]),
};

export const SCAM_ARTIST_ORDER: Form = {
  id: "scam-artist",
  title: "Answering a Scam Artist",
  applies: ({ box, level }) => rolesAt(box, level).includes("scamArtist"),
  routine: ["trade"],
  steps: () =>
    oneOf("A Scam Artist demands an Asset of yours.", [
      ordering("trade", "Trade, unless they would win", fallback),
      ordering("return", "Return it to its Market", () => ({
        type: "answerScam",
        trade: false,
      })),
    ]),
};

function harshestPenalty(view: View): Move {
  const assets = leastMissedFirst(
    view.box,
    playerAt(view, phaseOf(view, "penalty").owner),
  );
  return { type: "penalty", asset: required(assets.at(-1), "Asset") };
}

export const PENALTY_ORDER: Form = {
  id: "penalty",
  title: "Penalties after an accusation",
  applies: ({ cheating }) => cheating,
  routine: ["most"],
  steps: () =>
    oneOf("Which Asset does the loser of an accusation return?", [
      ordering("most", "The one they'd miss most", harshestPenalty),
      ordering("least", "The one they'd miss least", fallback),
    ]),
};

/** Opens the talks if nobody has, so that a table of standing orders can still strike a deal. */
function negotiate(view: View, spareOnly: boolean): Move {
  const panic = phaseOf(view, "panic");
  const { seat } = ownOf(view);
  const isSpareToOwner = (asset: Asset): boolean =>
    isSpare(
      view.box,
      playerAt(view, required(ownerOf(view, asset), "owner")),
      asset,
    );
  const bearable = (assets: readonly Asset[]): boolean =>
    !spareOnly ||
    assets.every(
      (asset) => ownerOf(view, asset) !== seat || isSpareToOwner(asset),
    );

  const [proposal] = unansweredBy(view, panic, seat);
  if (proposal)
    return {
      type: "answerProposal",
      number: proposal.number,
      accept: bearable(proposal.assets),
    };
  const assets = sacrifices(view, panic, panic.walkedAway).flatMap(
    (owned) =>
      owned.find(isSpareToOwner) ??
      owned.find((asset) => bearable([asset])) ??
      [],
  );
  const opens =
    panic.proposers.length === 0 && assets.length === panic.categories.length;
  return opens ? { type: "propose", assets } : { type: "done" };
}

export const PANIC_ORDER: Form = {
  id: "panic",
  title: "Panic!",
  applies: ({ level, panicked, phase }) =>
    level >= 2 && (!panicked || phase.kind === "panic"),
  steps: () =>
    oneOf(
      "What will you give up in Panic!? If nobody has made a proposal, you make one.",
      [
        ordering("spare", "Give up only spare Assets", (view) =>
          negotiate(view, true),
        ),
        ordering("any", "Accept any proposal", (view) =>
          negotiate(view, false),
        ),
        ordering("walk", "Walk away", () => ({ type: "walkAway" })),
      ],
    ),
};
