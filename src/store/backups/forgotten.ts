import { createHash, randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { appendFile, mkdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";

/** One use of `/forget-me`. It can confirm an id that is already known, and gives none away. */
export interface Forgetting {
  /** Random. */
  readonly id: string;
  /** Of `id` and the person's Discord id. */
  readonly hash: string;
}

const LINE = /\b([0-9a-f]{32}) ([0-9a-f]{64})\b/g;
const MOST_MB = 32;

function hashOf(id: string, userId: string): string {
  return createHash("sha256").update(`${id} ${userId}`).digest("hex");
}

export function isAbout({ id, hash }: Forgetting, userId: string): boolean {
  return hashOf(id, userId) === hash;
}

/** Who has asked to be forgotten. It is kept beside the backups, where no restore can undo it. */
export class ForgottenList {
  private readonly file: string;

  constructor(private readonly folder: string) {
    this.file = join(folder, "forgotten.txt");
  }

  async read(): Promise<Forgetting[]> {
    if (!existsSync(this.file)) return [];
    if ((await stat(this.file)).size > MOST_MB * 2 ** 20)
      throw new Error(`${this.file} is over ${MOST_MB} MB, the limit.`);
    const lines = (await readFile(this.file, "utf8")).matchAll(LINE);
    return Array.from(lines, ([, id = "", hash = ""]) => ({ id, hash }));
  }

  add(userId: string): Promise<void> {
    const id = randomBytes(16).toString("hex");
    return this.append([{ id, hash: hashOf(id, userId) }]);
  }

  /** Takes in the list that came with a backup from another folder. */
  async merge(other: ForgottenList): Promise<void> {
    const known = new Set((await this.read()).map(({ id }) => id));
    const others = (await other.read()).filter(({ id }) => !known.has(id));
    if (others.length > 0) await this.append(others);
  }

  private async append(added: readonly Forgetting[]): Promise<void> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    // Each begins its own line, in case a crash cut the last one short.
    const text = added.map(({ id, hash }) => `\n${id} ${hash}`).join("");
    const options = { mode: 0o600, flush: true };
    await appendFile(this.file, text, options);
  }
}
