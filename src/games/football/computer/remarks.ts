import { pickOne, type Random } from "../../../engine/random.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Text } from "../../../engine/text.ts";
import { nameOf } from "../../../engine/text.ts";
import type { Event } from "../events.ts";
import type { Tabletop } from "../state.ts";
import { reasonAgainst } from "./trading.ts";

const ONE_IN = 3;

const REMARKS: Partial<Record<Event["type"], readonly Text[]>> = {
  teamCompleted: [
    "I have always loved this club. Which one is it?",
    "Eleven assets, all running about. Marvellous.",
  ],
  relegated: ["I blame the fans.", "This is a transitional season."],
  wonCup: ["Have it melted down and valued.", "I did this all by myself."],
  fined: [
    "Do you have change for a yacht?",
    "The Ref will be hearing from my other Ref.",
  ],
  poached: [
    "They have dreamed of playing for me since Tuesday.",
    "Loyalty is so affordable these days.",
  ],
  swapped: ["A deal that suits everyone, especially me."],
  emptiedBin: ["I prefer to call it the academy."],
  fired: ["It was by mutual consent. I consented twice."],
  transferDeal: ["A consultancy fee. Do not ask what for."],
};

/** Why it has declined a trade or, now and then, a line about something that has just happened to this seat. */
export function remark(
  event: Event,
  seat: Seat,
  random: Random,
  table: Tabletop,
): Text | null {
  if (
    event.type === "offerClosed" &&
    event.how === "declined" &&
    event.offer.to === seat
  )
    return `No, ${nameOf(event.offer.from)}. ${reasonAgainst(table, event.offer)}`;
  const lines =
    "seat" in event && event.seat === seat ? REMARKS[event.type] : undefined;
  return lines && random.below(ONE_IN) === 0 ? pickOne(lines, random) : null;
}
