import type { Text } from "../../engine/text.ts";
import type { Pause, Table } from "./table.ts";

const REASONS: Readonly<Record<Pause["why"], Text>> = {
  asked: "This game is paused. /game resume carries on.",
  deserted:
    "This game is paused, with nobody at the table. It carries on when a player is back.",
  interrupted:
    "This live game was interrupted, so it is paused. It carries on when a player presses Play.",
  unreachable:
    "This game is paused because I can't post in its channel. Once I can, use /game resume there, or move it from /games.",
};

export function pauseReason({ why }: Pick<Pause, "why">): Text {
  return REASONS[why];
}

export function hasLostChannel({ pause }: Table): boolean {
  return pause?.why === "unreachable";
}

/** A move at an interrupted table resumes it. */
export function takesMoves({ pause }: Table): boolean {
  return pause === null || pause.why === "interrupted";
}
