export const MILLION = 1_000_000;

/** Exact, and as short as that allows: £12.5m, £500k, £0. */
export function pounds(amount: number): string {
  if (amount >= MILLION) return `£${amount / MILLION}m`;
  return amount >= 1000 ? `£${amount / 1000}k` : `£${amount}`;
}
