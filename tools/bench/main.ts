// `npm run bench NAME` runs one benchmark. Its own options follow `--`.
// `--write` among them puts its figures in docs/performance.md.

import { runNamed } from "../run-named.ts";
import { readWriteFlag } from "./performance-page.ts";

readWriteFlag();
await runNamed(
  {
    chaos: "../chaos/main.ts",
    commands: "commands/main.ts",
    computers: "computers.ts",
    "football-balance": "football-balance.ts",
    "football-pace": "football-pace.ts",
    "football-waits": "football-waits.ts",
    "guillotines-balance": "guillotines-balance.ts",
    "guillotines-fit": "guillotines-fit.ts",
    "guillotines-pace": "guillotines-pace.ts",
    "guillotines-waits": "guillotines-waits.ts",
    hosting: "hosting/main.ts",
    learning: "learning.ts",
    pictures: "pictures.ts",
    screens: "screens/main.ts",
  },
  import.meta.url,
);
