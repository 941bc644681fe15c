import { describe } from "vitest";

// One test file for them all, since loading the bot costs more than most of its tests.
describe("mishaps in Discord", () => import("./mishaps.ts"));
describe("publishing", () => import("./publishing.ts"));
describe("the database", () => import("./database.ts"));
describe("the bot's own process", () => import("./signals.ts"));
describe("several processes on one database", () => import("./machines.ts"));
describe("upgrading mid-game", () => import("./upgrades.ts"));
describe("the stated limits", () => import("./limits.ts"));
describe("made-up ids", () => import("./made-up-ids.ts"));
describe("parsers", () => import("./parsers.ts"));
