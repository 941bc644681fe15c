import { z } from "zod";

/** A place at the table, counted clockwise from 0. Rules never learn who sits in it. */
export type Seat = number;

/** Whoever is looking: a seat, or `null` for a spectator. */
export type Viewer = Seat | null;

export const seatSchema: z.ZodType<Seat> = z.number().int().nonnegative();
export const seatsSchema = z.array(seatSchema).readonly();

/** Every seat once, clockwise, beginning with `first`. */
export function clockwiseFrom(first: Seat, seats: number): Seat[] {
  return Array.from({ length: seats }, (_, offset) => (first + offset) % seats);
}
