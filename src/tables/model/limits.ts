/** Set well above real use. docs/playing.md states them. */
export const LIMITS = {
  tablesPerServer: 500,
  tablesPerPerson: 50,
  actionsPerSecond: 100,
  openOffersPerPlayer: 10,
  dealsPerPlayer: 500,
  backroomsPerPlayer: 10,
  noteLength: 200,
  searchLength: 200,
  awayDays: 30,
  quietHours: 12,
} as const;
