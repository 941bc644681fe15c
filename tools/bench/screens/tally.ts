import { type Figure, median, percentile } from "../figures.ts";
import type { Size } from "./page.ts";
import { SCREEN } from "./phone.ts";
import type { Screen } from "./screens.ts";

const ANY_SCREEN = 700;
const SMALLEST_TEXT = 10;
const PARTS = ["table", "panel"] as const;

interface Example {
  readonly screen: Screen;
  readonly height: number;
  readonly where: string;
}

interface Kind {
  readonly name: string;
  readonly heights: number[];
  readonly first: Example;
  tallest: Example;
}

function summary(heights: readonly number[]): string {
  const figures = [
    median(heights),
    percentile(heights, 0.95),
    percentile(heights, 1),
    heights.length,
  ];
  return figures.map((figure) => String(figure).padStart(7)).join("");
}

export const COLUMNS = ["median", "95%", "worst", "count"]
  .map((title) => title.padStart(7))
  .join("");

/** The heights of one game's screens. */
export class Tally {
  /** By level and number of players, since the targets hold for each. */
  readonly #settings = new Map<string, Record<Screen["part"], number[]>>();
  readonly #kinds = new Map<string, Kind>();
  /** For each panel, the height from its news down. */
  readonly bottoms: number[] = [];
  readonly #news: NonNullable<Screen["news"]>[] = [];
  #smallest = { px: Number.NaN, text: "" };

  constructor(readonly game: string) {}

  add(setting: string, screen: Screen, { height, pictureWidths }: Size): void {
    const heights = this.#settings.get(setting) ?? {
      table: [],
      panel: [],
      other: [],
    };
    this.#settings.set(setting, heights);
    heights[screen.part].push(height);
    if (screen.news) this.#news.push(screen.news);

    const name = `${screen.part}: ${screen.kind}`;
    const example = { screen, height, where: setting };
    const kind = this.#kinds.get(name) ?? {
      name,
      heights: [],
      first: example,
      tallest: example,
    };
    this.#kinds.set(name, kind);
    kind.heights.push(height);
    if (height > kind.tallest.height) kind.tallest = example;

    for (const [index, label] of screen.smallestLabels.entries()) {
      if (!label) continue;
      const px = label.share * pictureWidths[index];
      if (!(px >= this.#smallest.px)) this.#smallest = { px, text: label.text };
    }
  }

  /** Tallest first. */
  get kinds(): Kind[] {
    return [...this.#kinds.values()].sort(
      (a, b) => b.tallest.height - a.tallest.height,
    );
  }

  settingLine(setting: string): string {
    const heights = this.#settings.get(setting);
    return (
      setting.padEnd(22) +
      PARTS.map((part) => summary(heights?.[part] ?? [])).join("  |")
    );
  }

  totalLine(): string {
    const all = (part: Screen["part"]) =>
      [...this.#settings.values()].flatMap((heights) => heights[part]);
    return (
      "All".padEnd(22) + PARTS.map((part) => summary(all(part))).join("  |")
    );
  }

  kindLines(most: number): string[] {
    return this.kinds
      .slice(0, most)
      .map(
        ({ name, heights, tallest }) =>
          `${name.padEnd(44)}${summary(heights)}  ${tallest.where}`,
      );
  }

  figures(): Figure[] {
    const share = (all: readonly boolean[]) =>
      (100 * all.filter(Boolean).length) / all.length;
    const vital = this.#news.flatMap((news) => news.vital);
    for (const { words } of vital.filter(({ isTold }) => !isTold))
      console.log(`Left out: ${words}`);
    const circuits = this.#news.flatMap(
      ({ namesEveryRival }) => namesEveryRival ?? [],
    );
    const kinds = this.kinds.map(({ name, heights }) => ({
      name,
      height: percentile(heights, 0.95),
    }));
    const [tallest] = kinds.sort((a, b) => b.height - a.height);
    const over = kinds.filter(({ height }) => height > ANY_SCREEN).length;
    return [
      {
        measure: `${this.game}: % of ${vital.length} vital events on the next panel`,
        value: share(vital.map(({ isTold }) => isTold)),
        atLeast: 100,
      },
      {
        measure: `${this.game}: % of ${circuits.length} panels that name each rival's turn`,
        value: share(circuits),
        atLeast: 95,
      },
      {
        measure: `${this.game}: % of ${this.bottoms.length} panels within ${SCREEN.height} px from the news down`,
        value: share(this.bottoms.map((height) => height <= SCREEN.height)),
        atLeast: 95,
      },
      {
        measure: `${this.game}: tallest 95th percentile (${tallest.name}; ${over} of ${kinds.length} kinds are over)`,
        value: tallest.height,
        atMost: ANY_SCREEN,
      },
      {
        measure: `${this.game}: smallest text in a picture ("${this.#smallest.text.slice(0, 18)}")`,
        value: this.#smallest.px,
        atLeast: SMALLEST_TEXT,
      },
    ];
  }
}
