import { readdir, rename, rm, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { backUp, clearScratch } from "./backup.ts";
import { readHeader } from "./header.ts";

const NIGHTS_KEPT = 7;

// Nothing with another name is ever deleted. Version 0.1.0 made the `.dump` files.
const NIGHTLY = /^plutocrat-\d{4}-\d\d-\d\d\.(db|dump)$/;
const OWN =
  /^plutocrat-(\d{4}-\d\d-\d\d|before-upgrade-\d+|replaced-[\d-]+)\.(db|dump)$/;

interface Kept {
  readonly name: string;
  readonly file: string;
  readonly serial: number;
}

/** The backups that the bot makes by itself, and any that were made by hand beside them. */
export class BackupFolder {
  constructor(readonly path: string) {}

  fileOf(label: string): string {
    return join(this.path, `plutocrat-${label}.db`);
  }

  /** Returns the new backup's path. */
  async add(url: string, label: string, signal?: AbortSignal): Promise<string> {
    const file = this.fileOf(label);
    await backUp(url, file, { serial: await this.nextSerial(), signal });
    return file;
  }

  async nextSerial(): Promise<number> {
    const [newest] = await this.numbered();
    return (newest?.serial ?? 0) + 1;
  }

  /** How long ago the newest was written and checked, in milliseconds. */
  async age(): Promise<number | null> {
    const [newest] = await this.kept();
    if (!newest) return null;
    return Math.max(0, Date.now() - (await stat(newest.file)).mtimeMs);
  }

  /** The newest that passes its check now. A database that a restore replaced is not offered. */
  async newestGood(): Promise<string | null> {
    for (const { name, file } of await this.numbered()) {
      if (name.includes("replaced")) continue;
      const { checkBackup } = await import("./check.ts");
      try {
        if (!checkBackup(file).isLater) return file;
      } catch {
        // An older one may be sound.
      }
    }
    return null;
  }

  /** Gives one of the bot's own backups a name under which it is never deleted. Returns its path. */
  async keepForGood(file: string): Promise<string> {
    const name = basename(file);
    const kept = OWN.test(name)
      ? join(this.path, name.replace("-", "-kept-"))
      : file;
    await rename(file, kept);
    return kept;
  }

  /** Deletes whatever was made before the oldest night that is kept. */
  async prune(): Promise<void> {
    let nights = 0;
    for (const { name, file } of await this.kept()) {
      if (nights === NIGHTS_KEPT) await rm(file, { force: true });
      else if (NIGHTLY.test(name)) nights++;
    }
    await clearScratch(this.path, (name) => OWN.test(name));
  }

  private async kept(): Promise<Kept[]> {
    return (await this.numbered()).filter(({ name }) => OWN.test(name));
  }

  /** The newest first. They go by their serial numbers, since a date may come from a wrong clock. */
  private async numbered(): Promise<Kept[]> {
    const names = await readdir(this.path).catch(() => []);
    const kept: Kept[] = [];
    for (const name of names
      .filter((each) => /\.(db|dump)$/.test(each))
      .sort()) {
      const file = join(this.path, name);
      const header = await readHeader(file).catch(() => null);
      if (header && (header.serial > 0 || OWN.test(name)))
        kept.push({ name, file, serial: header.serial });
    }
    return kept.sort((a, b) => a.serial - b.serial).reverse();
  }
}
