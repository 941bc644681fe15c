import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { abbreviations, rawTimeZones } from "@vvo/tzdb";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { letOthersRun, mapInTurns } from "../../store/event-loop.ts";
import { MINUTE } from "../model/time.ts";

// What people call a time zone, from the tz database and a list of the world's cities.

export interface Place {
  readonly zone: string;
  /** One of its names, written out. */
  readonly label: string;
  /** Squeezed. */
  readonly names: readonly string[];
  readonly people: number;
  /** Places of one meaning are alike enough for much the largest to stand for all. */
  readonly meaning: string;
}

const citySchema = z.object({
  city: z.string(),
  city_ascii: z.string(),
  province: z.string().nullish(),
  state_ansi: z.string().nullish(),
  country: z.string(),
  iso3: z.string(),
  pop: z.number(),
  timezone: z.string().nullish(),
});
type City = z.infer<typeof citySchema>;

/** Everyday names that neither list has. */
const NICKNAMES: Readonly<Record<string, readonly string[]>> = {
  "Europe/London": [
    "England",
    "Scotland",
    "Wales",
    "Northern Ireland",
    "Britain",
    "Great Britain",
  ],
  "Europe/Amsterdam": ["Holland"],
  "America/New_York": ["NYC", "NY", "DC"],
  "America/Los_Angeles": ["LA", "SF", "Bay Area"],
  "Asia/Kolkata": ["Bangalore", "Bombay", "Madras"],
  "Asia/Ho_Chi_Minh": ["Saigon"],
  "Asia/Dubai": ["UAE"],
  "Pacific/Auckland": ["NZ"],
};

export function squeezed(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

function place(
  zone: string,
  label: string,
  names: readonly (string | null | undefined)[],
  people: number,
  meaning = "place",
): Place {
  const squeezedNames = names.flatMap((name) => (name ? squeezed(name) : []));
  return { zone, label, names: [...new Set(squeezedNames)], people, meaning };
}

function cityPlace(city: City, zone: string): Place {
  const { city: name, city_ascii, province, state_ansi, country, iso3 } = city;
  const label = [...new Set([name, province, country])]
    .filter(Boolean)
    .join(", ");
  const within = [province, state_ansi, country, iso3].map(
    (area) => area && `${name} ${area}`,
  );
  return place(
    zone,
    label,
    [label, name, name.split(",")[0], city_ascii, province, ...within],
    Math.max(1, city.pop),
  );
}

async function readCities(): Promise<City[]> {
  // The package's own entry point would keep them in memory for good.
  const file = createRequire(import.meta.url).resolve(
    "city-timezones/data/cityMap.json",
  );
  const listed = z
    .array(z.unknown())
    .parse(JSON.parse(await readFile(file, "utf8")));
  return mapInTurns(listed, (city) => citySchema.parse(city));
}

async function gather(): Promise<Place[][]> {
  const cities = await readCities();
  const citiesIn = new Map<unknown, City[]>(
    cities.map(({ timezone }) => [timezone, []]),
  );
  for (const city of cities) citiesIn.get(city.timezone)?.push(city);
  const countries = new Set(rawTimeZones.map(({ countryName }) => countryName));
  const longNames = Object.entries(abbreviations);
  const regions = new Intl.DisplayNames("en", {
    type: "region",
    style: "short",
  });
  const nicknames = Object.entries(NICKNAMES).map(([zone, known]) =>
    place(zone, zone, known, 1),
  );
  const names: Place[] = [];
  const times: Place[] = [];
  const places: Place[] = [];
  const codes: Place[] = [];
  for (const raw of rawTimeZones) {
    await letOthersRun();
    const { name: zone, group, alternativeName: time, countryName } = raw;
    const own = group.flatMap((each) => citiesIn.get(each) ?? []);
    const people = own.reduce((sum, { pop }) => sum + Math.max(0, pop), 1);
    const country = [countryName, regions.of(raw.countryCode)];
    const towns = [
      ...group.map((each) => each.replace(/.*\//, "")),
      ...raw.mainCities,
    ];
    const spelt = [time, time.replace(/ Time$/, "")].filter(
      (each) => !countries.has(each),
    );
    const short = [raw.abbreviation, raw.dstAbbreviation, abbreviations[time]];
    const long = longNames.flatMap(([each, letters]) =>
      short.includes(letters) ? each : [],
    );
    const ownLong = long.filter(
      (each) => each.split(" ")[0] === time.split(" ")[0],
    );
    names.push(
      place(
        zone,
        zone,
        group.filter((each) => each.includes("/")),
        people,
      ),
    );
    times.push(
      place(
        zone,
        zone,
        [...spelt, ...short, ...ownLong],
        people,
        String(raw.rawOffsetInMinutes),
      ),
    );
    // A town in the list of cities counts for its own people, and not its whole zone's, so that it hides no namesake.
    const listed = new Set(own.map(({ city }) => squeezed(city)));
    const unlisted = towns.filter((town) => !listed.has(squeezed(town)));
    places.push(
      place(zone, zone, [...country, ...unlisted], people),
      ...own.map((city) => cityPlace(city, zone)),
    );
    const inCountry = towns.flatMap((town) =>
      country.map((each) => `${town} ${each}`),
    );
    codes.push(
      place(
        zone,
        zone,
        [...inCountry, ...new Set(own.map(({ iso3 }) => iso3)), ...long],
        people,
      ),
    );
  }
  return [names, nicknames, times, places, codes];
}

/** The cities take megabytes, so they are kept only while somebody is searching them. */
const gathered = new LRUCache<"all", Place[][]>({
  max: 1,
  ttl: 10 * MINUTE,
  ttlAutopurge: true,
  fetchMethod: gather,
});

/** By kind of name, the surest first. */
export function placesByKind(): Promise<readonly (readonly Place[])[]> {
  return gathered.forceFetch("all");
}
