import { LRUCache } from "lru-cache";
import { boxHash, type OwnBox, ownBoxSchema } from "../../engine/box.ts";
import { folded, notOneOf } from "../../engine/box-fields.ts";
import { type Game, withOwnBox } from "../../engine/game.ts";
import { ok, type Result, refuse } from "../../engine/result.ts";
import { type Text, verbatim } from "../../engine/text.ts";
import type { BoxStore, ListedBox } from "../../store/boxes.ts";
import { BUILT_IN, type Checked } from "../boxes/box-file.ts";
import { LIMITS } from "../model/limits.ts";
import { KeyedQueue } from "./queue.ts";

/** A box that has been read and played. It is plain data, so it can come from a worker. */
export interface TriedBox {
  readonly gameId: string;
  readonly box: OwnBox;
  /** How its trial games went. */
  readonly figures: readonly Text[];
}

export type BoxChecker = (file: Uint8Array) => Promise<Checked<TriedBox>>;

/** A box that a game can be played with. The built-in one has no hash. */
export type BoxChoice = Omit<ListedBox, "hash"> & {
  readonly hash: string | null;
};

const BOXES_KEPT_OPEN = 50;

/** Each server's own boxes. One that a game has been played with never changes, and is never deleted. */
export class ServerBoxes {
  private readonly queue = new KeyedQueue();
  /** By hash, so an entry is never out of date. */
  private readonly open = new LRUCache<string, Game>({ max: BOXES_KEPT_OPEN });

  constructor(
    private readonly store: BoxStore,
    private readonly checker: BoxChecker,
  ) {}

  list(guildId: string): Promise<ListedBox[]> {
    return this.store.listed(guildId);
  }

  /** The built-in box, and then the server's own. Exactly one is the default. */
  async choices(guildId: string, game: string): Promise<BoxChoice[]> {
    const own = (await this.list(guildId)).filter((box) => box.game === game);
    const isDefault = !own.some((box) => box.isDefault);
    return [{ name: BUILT_IN, game, hash: null, isDefault }, ...own];
  }

  /** Reads a file and plays it. A server's files take turns, so that it cannot keep another server waiting long. */
  check(guildId: string, file: Uint8Array): Promise<Checked<TriedBox>> {
    return this.queue.run(`check ${guildId}`, () => this.checker(file));
  }

  /** Returns whether it took the place of one of the same name. */
  add(
    guildId: string,
    { gameId: game, box }: TriedBox,
  ): Promise<Result<boolean>> {
    return this.queue.run(guildId, async () => {
      const listed = await this.list(guildId);
      const old = listed.find(({ name }) => folded(name) === folded(box.name));
      if (!old && listed.length >= LIMITS.boxesPerServer)
        return refuse(
          `This server has ${LIMITS.boxesPerServer} boxes, the limit. /box remove makes room.`,
        );
      if (old && old.game !== game)
        return refuse(
          `**${verbatim(old.name)}** is this server's box for another game. Give this one a **name** of its own.`,
        );
      await this.store.replace(guildId, folded(box.name), {
        game,
        name: box.name,
        hash: boxHash(box),
        isDefault: old?.isDefault ?? false,
        data: JSON.stringify(box),
      });
      return ok(old !== undefined);
    });
  }

  async remove(guildId: string, typed: string): Promise<Result<ListedBox>> {
    const listed = await this.list(guildId);
    const found = boxNamed(listed, typed, "a box of this server's");
    if (found.ok)
      await this.queue.run(guildId, () =>
        this.store.replace(guildId, folded(found.value.name), null),
      );
    return found;
  }

  setDefault(guildId: string, gameId: string, hash: string): Promise<void> {
    return this.store.setDefault(guildId, gameId, hash);
  }

  /** The game with the box that somebody named for a new table, or else with the server's default. */
  async choose(
    guildId: string,
    game: Game,
    typed: string | undefined,
  ): Promise<Result<Game>> {
    const choices = await this.choices(guildId, game.id);
    const wanted = typed ?? choices.find(({ isDefault }) => isDefault)?.name;
    const found = boxNamed(
      choices,
      wanted ?? "",
      `a box for ${game.name} here`,
    );
    if (!found.ok) return found;
    const { hash } = found.value;
    if (hash === null) return ok(game);
    const chosen =
      (await this.store.markUsed(guildId, hash)) &&
      (await this.pinned(guildId, game, hash));
    return chosen
      ? ok(chosen)
      : refuse("That box has just been removed. /box list shows the others.");
  }

  /** Only games with the default box are rated, so that a server's ratings are all of one game. */
  async isDefault(guildId: string, { id, box }: Game): Promise<boolean> {
    const choices = await this.choices(guildId, id);
    return choices.some(
      ({ hash, isDefault }) => isDefault && hash === box.hash,
    );
  }

  /** The game with the box that a table or a tournament names. `null` if that is missing, or not as it was stored. */
  async pinned(
    guildId: string,
    game: Game,
    hash: string | null,
  ): Promise<Game | null> {
    if (hash === null) return game;
    const known = this.open.get(hash);
    if (known) return known;
    const data = await this.store.data(guildId, hash);
    const opened = data === null ? null : openStored(game, data);
    if (opened?.box.hash !== hash) return null;
    this.open.set(hash, opened);
    return opened;
  }
}

function boxNamed<Box extends BoxChoice>(
  boxes: readonly Box[],
  typed: string,
  what: string,
): Result<Box> {
  const box = boxes.find(({ name }) => folded(name) === folded(typed));
  if (box) return ok(box);
  const names = boxes.map(({ name }) => name);
  return refuse(
    boxes.every(({ hash }) => hash === null)
      ? `There is no such thing as ${what} yet. /box add takes one.`
      : notOneOf(typed, what, names),
  );
}

function openStored(game: Game, data: string): Game | null {
  try {
    return withOwnBox(game, ownBoxSchema.parse(JSON.parse(data)));
  } catch {
    return null;
  }
}
