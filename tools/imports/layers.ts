// Which way imports may run. `npm run lint` and `npm test` both check it, and refuse any circle too.

const BELOW_FEATURES = ["src/discord", "src/tables", "src/engine"];
const FOR_FEATURES = [
  "src/features/screens",
  "src/features/*/ids.ts",
  "src/store/event-loop.ts",
  ...BELOW_FEATURES,
];
const MODEL = ["src/tables/model", "src/engine"];

/**
 * What each part may import besides itself. A file belongs to the first part that it lies in, and
 * `*` stands for one folder's name.
 */
export const MAY_IMPORT: Record<string, string[]> = {
  "src/main.ts": ["src/app"],
  "src/app": ["src"],

  "src/features/index.ts": ["src/features"],
  "src/features/*/ids.ts": ["src/features/*/ids.ts", ...BELOW_FEATURES],
  "src/features/tournaments": [...FOR_FEATURES, "src/store/tournaments.ts"],
  "src/features/*": FOR_FEATURES,

  "src/discord": ["src/tables", "src/engine"],

  "src/tables/runtime": ["src/tables", "src/store", "src/engine"],
  "src/tables/records": ["src/tables/actions", ...MODEL, "src/store"],
  "src/tables/announce": ["src/tables/actions", ...MODEL, "src/store/pings.ts"],
  "src/tables/actions": [...MODEL, "src/tables/people/time-zones.ts"],
  "src/tables/*": [...MODEL, "src/store"],

  "src/store": [],

  "src/games/index.ts": ["src/games", "src/engine"],
  "src/games/*": ["src/engine"],
  "src/engine": [],

  demo: ["src"],
  tools: ["src", "demo", "test", "package.json"],
  test: ["src", "demo", "tools", "package.json", "package-lock.json"],
};

/** Within `src/` and `demo/`, only these parts may import these libraries and files. */
export const KNOWN_ONLY_TO = [
  {
    modules: ["@prisma", "libsql", "pg", "src/store/generated"],
    parts: ["src/store"],
  },
  {
    modules: ["discord.js", "@discordjs", "discord-api-types"],
    parts: ["src/discord", "src/features", "src/app/rehearsal", "demo"],
  },
  {
    modules: ["src/engine/art"],
    parts: [
      "src/engine/art",
      "src/games/*/picture",
      "src/games/*/recap",
      "src/features",
      "src/discord",
      "src/app",
    ],
  },
  { modules: ["vitest"], parts: [] },
];

/** These parts do no input or output, so they may import no libraries but these. */
export const PURE = {
  parts: ["src/games", "src/engine"],
  libraries: ["zod", "fastest-levenshtein", "node:crypto", "node:util"],
};
