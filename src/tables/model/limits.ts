/** Set well above real use. docs/playing.md states them. */
export const LIMITS = {
  tablesPerServer: 500,
  tablesPerPerson: 50,
  /** Of one person, and not yet answered. */
  actionsAtOnce: 100,
  /** Unanswered, and caused by one member: of one person or role, and new messages in one channel. */
  pingsPerHour: 3,
  postsPerHour: 5,
  /** Opened by one member, and joined by nobody else. */
  threadsPerHour: 10,
  /** By commands that change all of a person's tables at once. */
  tablesChangedPerMinute: 150,
  idleDays: 30,
  termsPerSide: 3,
  judgingDays: 7,
  openOffersPerPlayer: 10,
  dealsPerPlayer: 500,
  backroomsPerPlayer: 10,
  boxesPerServer: 10,
  /** Of a box's file: its size, its line ends and YAML's signs together, and any one list in it. */
  boxKilobytes: 256,
  boxSigns: 20_000,
  boxEntries: 500,
  entrants: 300,
  rounds: 10,
  /** The longest round, and the longest wait for an event to start. */
  eventDays: 90,
  nameLength: 40,
  noteLength: 200,
  searchLength: 200,
  awayDays: 30,
  quietHours: 12,
} as const;
