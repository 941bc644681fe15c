import { expect, test } from "vitest";
import { done } from "../../../src/engine/result.ts";
import { guillotines } from "../../../src/games/guillotines/index.ts";
import { goAway } from "../../../src/tables/actions/absence.ts";
import { creditOutages } from "../../../src/tables/actions/alarms.ts";
import { startMatch } from "../../../src/tables/actions/organising.ts";
import { setPingSettings } from "../../../src/tables/actions/personal.ts";
import {
  askToPause,
  askToResume,
} from "../../../src/tables/actions/requests.ts";
import { leave } from "../../../src/tables/actions/seats.ts";
import { DAY, HOUR, MINUTE } from "../../../src/tables/model/time.ts";
import { MemoryTable, person } from "../../tables/memory-table.ts";

const CUP = { id: "cup", name: "Cup", organiserId: "Org", options: {} };
const asker = (userId: string) => ({
  userId,
  moderator: false,
  managesEvents: false,
});

async function match(turnMs: number) {
  const at = new MemoryTable(guillotines, turnMs);
  await at.do((change) =>
    startMatch(change, CUP, [person("Ann"), person("Bob")]),
  );
  return at;
}

test("the last player at an event's table cannot freeze it by going away", async () => {
  const at = await match(DAY);
  await at.do((change) => leave(change, "Bob"));
  await at.do((change) => goAway(change, at.seat("Ann"), 3 * DAY));
  expect(at.told).not.toContain("clock stands still");
  await at.pass(MINUTE);
  expect(at.table.status).toBe("over");
});

test("after an outage a player cannot pause an event's table, and its organiser can resume it", async () => {
  const at = await match(5 * MINUTE);
  await at.do((change) => {
    creditOutages(change, [{ from: at.now - HOUR, to: at.now }]);
    return done;
  });
  await at.act((change) => askToPause(change, asker("Ann")));
  expect(at.table.pause).toEqual({ why: "interrupted" });
  const resume = (name: string) =>
    at.refusal((change) =>
      askToResume(change, asker(name), at.table.channelId),
    );
  expect(await resume("Eve")).toContain("only its organiser");
  expect(await resume("Org")).toBeNull();
  expect(at.table.pause).toBeNull();
});

test("moving quiet hours on does not stop a clock at an event's table", async () => {
  const at = await match(DAY);
  const [leader] = at.awaited;
  for (let hour = 12; hour < 12 + 72; hour += 6) {
    const quiet = { from: (hour % 24) * 60, to: ((hour + 7) % 24) * 60 };
    await at.do((change) =>
      setPingSettings(change, at.seat(leader), {
        zone: "UTC",
        quiet,
        dm: false,
      }),
    );
    await at.pass(6 * HOUR);
  }
  expect(at.story()).toContain(`${leader} ran out of time`);
});
