import type { Game } from "../../../src/engine/game.ts";
import type { Picture } from "../../../src/engine/picture.ts";
import { leavesOf } from "../../../test/harness/picture-flaws.ts";

/**
 * Drawing is most of a move's cost, and a height needs only a picture's size. So the bot is given
 * one pixel to draw, whose alt text is the key to the picture that the game described.
 */
export class UndrawnPictures {
  readonly #described = new Map<string, Picture>();

  within(game: Game): Game {
    const describers = Object.entries(game.pictures ?? {}).map(
      ([name, describe]) => [
        name,
        (...args: unknown[]) => this.#swap(describe(...args)),
      ],
    );
    return { ...game, pictures: Object.fromEntries(describers) };
  }

  find(alt: string | undefined): Picture | undefined {
    return this.#described.get(alt ?? "");
  }

  clear(): void {
    this.#described.clear();
  }

  #swap(picture: Picture | null): Picture | null {
    if (!picture) return null;
    const alt = `Picture ${this.#described.size}`;
    this.#described.set(alt, picture);
    return { ...picture, width: 1, height: 1, shapes: [], alt };
  }
}

/** The picture's smallest label, and its size as a share of the picture's width. */
export function smallestLabel({
  shapes,
  width,
}: Picture): { text: string; share: number } | undefined {
  const labels = leavesOf(shapes).flatMap(({ shape, around }) => {
    if (shape.kind !== "label" || shape.text === "") return [];
    const size = around.reduce(
      (size, { scale = 1 }) => size * scale,
      shape.size,
    );
    return { text: shape.text, share: size / width };
  });
  return labels.sort((a, b) => a.share - b.share)[0];
}
