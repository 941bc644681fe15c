import {
  type Moment,
  type TurningPoint,
  weightiest,
} from "../../../engine/recap.ts";
import { required } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import { nameOf, type Text } from "../../../engine/text.ts";
import { ASSETS_TO_WIN } from "../content/billionaires.ts";
import type { Box } from "../content/box.ts";
import { assetName } from "../content/box.ts";
import type { EventOf } from "../events.ts";
import { REVOLUTION_REBELS } from "../rules/crisis.ts";
import { wouldWin } from "../rules/standing.ts";
import { cardName, rebelsText } from "../wording/names.ts";
import { progressAt, type TrackedEvent } from "./holdings.ts";

/** Other weights are on the scale of a player's progress, from 0 to 5. */
const DECISIVE = 10;

function purchase(
  box: Box,
  { seat, asset, bid, price, won }: EventOf<"bought">,
  { before, after }: TrackedEvent,
  victor: Seat | null,
): Moment | null {
  const [who, what] = [nameOf(seat), `**${assetName(box, asset)}**`];
  if (wouldWin(box, required(before[seat], "buyer"), asset, null)) {
    // A Revolution or an accusation can still stop a fifth Asset from winning.
    if (won && victor !== seat)
      return {
        text: `${who} bought a fifth Asset, ${what}, and still did not win.`,
        weight: ASSETS_TO_WIN,
      };
    return won
      ? {
          text: `${who} bought ${what}, ${bid} against ${price}, and with it the game.`,
          weight: DECISIVE,
        }
      : {
          text: `${who} bid for ${what} and the game, and lost: ${bid} against ${price}.`,
          weight: 4.5 - (price - bid) / 2,
        };
  }
  const reached = progressAt(box, after, seat);
  if (reached === progressAt(box, before, seat)) return null;
  const leads = after.every(
    (_, rival) => rival === seat || progressAt(box, after, rival) < reached,
  );
  const led = before.every(
    (_, rival) =>
      rival === seat || progressAt(box, before, rival) < reached - 1,
  );
  if (reached === ASSETS_TO_WIN - 1)
    return {
      text: `${who} bought ${what}, and needed only one more.`,
      weight: leads ? 3.5 : 2.5,
    };
  return leads && !led
    ? { text: `${who} took the lead with ${what}.`, weight: reached }
    : null;
}

/** The further ahead somebody was, the more their fall mattered. */
function setback(
  box: Box,
  { before, after }: TrackedEvent,
  victim: Seat,
  how: Text,
): Moment | null {
  const [had, has] = [
    progressAt(box, before, victim),
    progressAt(box, after, victim),
  ];
  return has < had
    ? { text: `${how}, and fell from ${had} to ${has}.`, weight: had + 0.25 }
    : null;
}

const LOST_TO: Readonly<Record<EventOf<"returned">["cause"], string>> = {
  emergency: "Emergency Measures",
  tax: "the taxman",
  scamArtist: "the Scam Artist",
  penalty: "a charge of cheating",
};

/** `victor` is whoever won with five Assets in the event's turn. */
function momentIn(
  box: Box,
  tracked: TrackedEvent,
  victor: Seat | null,
): Moment | null {
  const { event } = tracked;
  const lost = (victim: Seat, asset: number, cause: Text): Moment | null =>
    setback(
      box,
      tracked,
      victim,
      `${nameOf(victim)} lost **${assetName(box, asset)}** to ${cause}`,
    );
  switch (event.type) {
    case "bought":
      return purchase(box, event, tracked, victor);
    case "audited":
      return lost(
        event.victim,
        event.asset,
        `${event.victim === event.seat ? "their own" : `${nameOf(event.seat)}'s`} Audit`,
      );
    case "scammed":
      return lost(event.victim, event.took, `${nameOf(event.seat)}'s Scam`);
    case "scamAccepted":
      return lost(
        event.seat,
        event.gave,
        `${nameOf(event.artist)}, the Scam Artist`,
      );
    case "returned":
      return lost(event.seat, event.asset, LOST_TO[event.cause]);
    case "sacrificed":
      return {
        text: `Three Assets went to the mob, leaving ${rebelsText(event.rebels)}.`,
        weight: 4,
      };
    case "panicFailed":
      return event.possible
        ? {
            text: "The Panic! talks collapsed, and the mob stayed.",
            weight: 3.75,
          }
        : null;
    case "crisis":
      return event.rebels >= REVOLUTION_REBELS && event.seat !== null
        ? {
            text: `${nameOf(event.seat)} set off **${cardName(box, event.card)}**, and out came the guillotine.`,
            weight: DECISIVE,
          }
        : null;
    default:
      return null;
  }
}

export function turningPoints(
  box: Box,
  history: readonly TrackedEvent[],
): TurningPoint[] {
  const last = history.at(-1);
  const victor =
    last?.event.type === "gameOver" && last.event.ending.kind === "victory"
      ? last.event.ending.winner
      : null;
  return weightiest(
    history.flatMap((tracked) => {
      const moment = momentIn(
        box,
        tracked,
        tracked.turn === last?.turn ? victor : null,
      );
      return moment
        ? {
            ...moment,
            event: tracked.event,
            text: `Turn ${tracked.turn}: ${moment.text}`,
          }
        : [];
    }),
  );
}
