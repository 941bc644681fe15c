const PREFIX = "rehearsal:";

/** Every copy of the bot hears every click. A running bot leaves these to the rehearsal. */
export function isRehearsalId(customId: string): boolean {
  return customId.startsWith(PREFIX);
}

export function rehearsalId(run: string, name: string): string {
  return `${PREFIX}${run}:${name}`;
}
