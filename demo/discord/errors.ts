/** Discord's HTTP status, JSON error code and message for each way that it says no. */
const ERRORS = {
  unauthorized: [401, 0, "401: Unauthorized"],
  unknownRoute: [404, 0, "404: Not Found"],
  unknownApplication: [404, 10002, "Unknown Application"],
  unknownChannel: [404, 10003, "Unknown Channel"],
  unknownGuild: [404, 10004, "Unknown Guild"],
  unknownMember: [404, 10007, "Unknown Member"],
  unknownMessage: [404, 10008, "Unknown Message"],
  unknownUser: [404, 10013, "Unknown User"],
  unknownWebhook: [404, 10015, "Unknown Webhook"],
  unknownInteraction: [404, 10062, "Unknown interaction"],
  tooManyOldEdits: [
    429,
    30046,
    "Maximum number of edits to messages older than 1 hour reached",
  ],
  tooLarge: [413, 40005, "Request entity too large"],
  alreadyAcknowledged: [
    400,
    40060,
    "Interaction has already been acknowledged.",
  ],
  tagRequired: [
    400,
    40067,
    "A tag is required to create a forum post in this channel",
  ],
  dmsTooFast: [400, 40003, "You are opening direct messages too fast"],
  notTextChannel: [400, 50008, "Cannot send messages in a non-text channel"],
  missingAccess: [403, 50001, "Missing Access"],
  notAuthor: [403, 50005, "Cannot edit a message authored by another user"],
  emptyMessage: [400, 50006, "Cannot send an empty message"],
  closedDms: [403, 50007, "Cannot send messages to this user"],
  missingPermissions: [403, 50013, "Missing Permissions"],
  wrongChannelType: [400, 50024, "Cannot execute action on this channel type"],
  expiredToken: [401, 50027, "Invalid Webhook Token"],
  invalidForm: [400, 50035, "Invalid Form Body"],
  archivedThread: [400, 50083, "Thread is archived"],
  invalidJson: [400, 50109, "The request body contains invalid JSON."],
  entryPointRemoved: [
    400,
    50240,
    "You cannot remove this app's Entry Point command in a bulk update operation",
  ],
  noMutualGuilds: [
    403,
    50278,
    "Cannot send messages to this user due to having no mutual guilds",
  ],
  threadExists: [
    400,
    160004,
    "A thread has already been created for this message",
  ],
  lockedThread: [403, 160005, "Thread is locked"],
  tooManyThreads: [400, 160006, "Maximum number of active threads reached"],
  tooManyAnnouncementThreads: [
    400,
    160007,
    "Maximum number of active announcement threads reached",
  ],
  automodTitle: [400, 200001, "Title was blocked by automatic moderation"],
  automod: [400, 200000, "Message was blocked by automatic moderation"],
} as const;

export type ErrorName = keyof typeof ERRORS;

export class Refused extends Error {
  readonly status: number;
  readonly code: number;

  constructor(error: ErrorName, detail?: string) {
    const [status, code, message] = ERRORS[error];
    super(detail ? `${message}: ${detail}` : message);
    this.status = status;
    this.code = code;
  }
}

export function refuse(error: ErrorName, detail?: string): never {
  throw new Refused(error, detail);
}

/** A rule about a request's body, whose breach Discord reports as an invalid form. */
export function demand(holds: unknown, rule: string): asserts holds {
  if (!holds) refuse("invalidForm", rule);
}

export function demandUnique(values: readonly unknown[], what: string): void {
  const repeated = values.find(
    (value, index) => values.indexOf(value) !== index,
  );
  demand(
    repeated === undefined,
    `${what} ${JSON.stringify(repeated)} is used twice`,
  );
}
