import { describe } from "vitest";
import { forgetMe } from "./after-game/forget-me.ts";
import { recap } from "./after-game/recap.ts";
import { record } from "./after-game/record.ts";
import { stats } from "./after-game/stats.ts";
import { sharedWorld } from "./scenes.ts";

// One file, because loading the bot costs more than most of these tests.
const scene = sharedWorld({ pictures: true });

describe("the recap", () => recap(scene));
describe("the record", () => record(scene));
describe("/stats", () => stats(scene));
describe("/forget-me", () => forgetMe(scene));
