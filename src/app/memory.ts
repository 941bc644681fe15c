import { setFlagsFromString } from "node:v8";

/**
 * V8 sizes itself for the machine, and the bot is meant to fit a small one. These are set here
 * and not on the command line, so that they hold however it is started.
 */
const FLAGS = [
  // Optimising Prisma's WebAssembly takes some 50 MB, and its query plans are cached anyway.
  "--no-wasm-tier-up",
  "--no-wasm-dynamic-tiering",
  // Left alone, the heap may grow to four times what is alive before it is collected.
  "--heap-growing-percent=20",
  // The space for new objects would grow from 8 MB to 32.
  "--semi-space-growth-factor=1",
];

/** Call before the bot's modules are loaded, since loading them makes the heap grow. */
export function keepMemoryLow(): void {
  for (const flag of FLAGS) setFlagsFromString(flag);
}
