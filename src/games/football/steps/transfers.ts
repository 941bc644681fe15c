import { required } from "../../../engine/result.ts";
import {
  type Choice,
  finished,
  oneOf,
  type Step,
} from "../../../engine/steps.ts";
import { nameOf, type Text } from "../../../engine/text.ts";
import { cardOf } from "../content/box.ts";
import type { CardId } from "../content/cards.ts";
import { pounds } from "../money.ts";
import type { Move } from "../moves.ts";
import { holderOf, ownerAt } from "../rules/holdings.ts";
import { teamPayout } from "../rules/payouts.ts";
import { additionsFor } from "../rules/teams.ts";
import {
  looseManagers,
  loosePlayers,
  rivalPlayers,
} from "../rules/transfers.ts";
import { seatOf, type View } from "../view.ts";
import { cardCaption, cardPriced, GROUPS } from "../wording/names.ts";
import { cardItem, inSquadOrder, teamWarning } from "./choices.ts";
import { sellChoice } from "./selling.ts";

function holderName(view: View, card: CardId): Text {
  return nameOf(required(holderOf(view, card), "holder"));
}

function rivalChoice(
  view: View,
  card: CardId,
  menu: Text,
  next: () => Step<Move>,
): Choice<Move> {
  return {
    ...cardItem(view.box, card),
    detail: `${holderName(view, card)}: ${cardCaption(view.box, card)}`,
    group: { ...GROUPS.sign, label: menu },
    next,
  };
}

function swapping(view: View, give: CardId, take: CardId): Step<Move> {
  const rival = required(holderOf(view, take), "holder");
  const warning = teamWarning(view, rival, [give], [take]);
  const label = `Swap ${cardOf(view.box, give).name} for ${cardOf(view.box, take).name}`;
  // A suggestion has room for the rival's name or for the warning, but not for both.
  return finished(
    { type: "swap", give, take },
    warning.caveat ? label : `${label} from ${nameOf(rival)}`,
    warning,
  );
}

export function swapSteps(view: View): Step<Move> {
  const inReturn = (take: CardId): Step<Move> =>
    oneOf(
      `Who goes to ${holderName(view, take)} in return for ${cardPriced(view.box, take)}?`,
      inSquadOrder(view.box, loosePlayers(view, view.mover)).map((give) => ({
        ...cardItem(view.box, give),
        next: () => swapping(view, give, take),
      })),
    );
  return oneOf(
    "You must swap a player with a rival. Who do you want?",
    inSquadOrder(view.box, rivalPlayers(view)).map((take) =>
      rivalChoice(view, take, "Swap for a rival's player", () =>
        inReturn(take),
      ),
    ),
  );
}

export function poachSteps(view: View): Step<Move> {
  const owner = ownerAt(view, view.mover);
  const signings = inSquadOrder(view.box, rivalPlayers(view))
    .filter((card) => cardOf(view.box, card).value <= owner.cash)
    .map((card) =>
      rivalChoice(view, card, "Sign a rival's player", () => {
        const { name, value } = cardOf(view.box, card);
        return finished(
          { type: "poach", card },
          `Sign ${name} from ${holderName(view, card)} for ${pounds(value)}`,
        );
      }),
    );
  return oneOf("Sign a rival's player at face value? They cannot refuse.", [
    ...signings,
    {
      value: "nobody",
      label: "Sign nobody",
      next: () => finished({ type: "poach", card: null }, "Sign nobody"),
    },
    ...sellChoice(view),
  ]);
}

export function fireSteps(view: View): Step<Move> {
  return oneOf(
    "Which manager clears their desk?",
    looseManagers(view).map((card) => ({
      ...cardItem(view.box, card),
      next: () =>
        finished({ type: "fire", card }, `Fire ${cardOf(view.box, card).name}`),
    })),
  );
}

export function addSteps(view: View): Step<Move> {
  const { teams } = ownerAt(view, seatOf(view));
  return oneOf(
    "Add which? It raises that team's payout, and stays there for good.",
    additionsFor(view, seatOf(view)).map((move) => {
      const team = required(teams[move.team], "team");
      const label = `${cardOf(view.box, move.card).name} to team ${move.team + 1}`;
      const payout = teamPayout(view.box, {
        ...team,
        cards: [...team.cards, move.card],
      });
      return {
        value: `${move.card}-${move.team}`,
        label,
        detail: `Pays ${pounds(payout)} a lap, up from ${pounds(teamPayout(view.box, team))}`,
        group: GROUPS.add,
        next: () => finished(move, `Add ${label}`),
      };
    }),
  );
}
