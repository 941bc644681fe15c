// The cases that take place at one table.
import { required } from "../../../src/engine/result.ts";
import { NO_QUESTION } from "../../../src/features/screens/panel/prompt.ts";
import { undoIdFor } from "../../../src/tables/actions/undo.ts";
import { HOUR } from "../../../src/tables/model/time.ts";
import { position } from "../../../test/games/guillotines/position.ts";
import { customId, readCustomId } from "../../../test/harness/custom-ids.ts";
import { accepted, idIn } from "../../fixtures/release/controls.ts";
import type { Visit } from "./visit.ts";

const GUILLOTINES = { game: "guillotines", level: 1 };
const USER_MENU = 5;
export const EACH_TABLE = { grows: "Somebody's tables" };

const choosing = (value: string) => ({ values: [value] });
const posted = (v: Visit, pattern: RegExp) => idIn(v.channel.messages, pattern);

export async function lobby(v: Visit): Promise<void> {
  const { ann, bob, cat, dan } = v;
  await v.timeSearch(ann, "game new", "box");
  await v.timeCommand(ann, "game new", GUILLOTINES);
  v.tableId = (await v.world.saved(v.channel)).id;
  await v.timeCommand(bob, "game join");
  await v.timeAtTable(cat, "join");
  await v.timeAtTable(cat, "leave");
  await v.timeAtTable(ann, "hosting", ["options"]);
  await v.timeAtTable(ann, "option", ["level"], choosing("2"));
  await v.timeAtTable(ann, "pace", [], choosing("12 hours"));
  await v.timeAtTable(ann, "computers", [1]);
  await v.timeAtTable(ann, "strength", [], choosing("easy"));
  await v.use(ann, customId("computers", v.tableId, 0));
  const cast = v.table.menus.find((menu) => menu.customId.includes(":cast:"));
  await v.timeControl(bob, cast.customId, choosing(cast.options.at(-1).value));
  await v.timeAtTable(ann, "reserve", [], {
    values: [dan.id],
    menu: USER_MENU,
  });
  await v.say(dan, "game join");
  await v.timeAtTable(ann, "remove", [], choosing(dan.id));
  await v.timeAtTable(ann, "autoStart", ["yes"]);
  await v.timeAtTable(ann, "suggestions", ["yes"]);
  await v.timeAtTable(ann, "start");
  await v.timeAtTable(v.onTurn, "suggest");
  await v.timeCommand(ann, "game end");
  await v.timeControl(bob, posted(v, /^1:vote:.*:yes$/));
  await v.timeControl(ann, posted(v, /^1:rematch:/));
  await v.say(ann, "game end");

  const next = v.elsewhere();
  await next.open("the same", { game: "football" }, 2);
  await next.timeAtTable(ann, "suggested");
  await next.timeCommand(ann, "game start");
  await next.timeControl(
    v.moderator,
    customId("moderate"),
    choosing(next.tableId),
  );
  await next.timeControl(v.moderator, customId("cancel"));
  await next.timeAtTable(v.moderator, "end", ["now"]);
  await next.timeCommand(ann, "game rematch");
  await next.say(ann, "game end");
}

export async function guillotines(v: Visit): Promise<void> {
  const { ann, bob, cat } = v;
  await v.begin({ game: "guillotines", level: 2 }, 3);
  const players = ["3 Bombs, 1 Bomb", "2 Bombs", "1 Bomb"].map((hand) => ({
    hand,
  }));
  await v.rearrange(position({ level: 2, players }).state);
  for (const name of ["buy", "invest", "exchange"]) {
    await v.timeSearch(ann, name, "move");
    await v.timeCommand(ann, name);
  }
  await v.timeAtTable(ann, "questions");
  await v.timeAtTable(bob, "queue", [NO_QUESTION, "see", 0, ""]);
  await v.timeAtTable(bob, "unqueue");
  await v.timeAtTable(bob, "routine");
  await v.timeCommand(cat, "orders");
  await v.timeAtTable(cat, "orders");
  await v.timeAtTable(cat, "order", ["emergency", "ok", 0, ".m0.least"]);
  await v.timeAtTable(cat, "unorder", ["emergency"]);
  await v.timeCommand(bob, "notes", { text: "A plan" });
  await v.timeAtTable(bob, "note", ["typed"], { typed: "A better one" });

  await v.clearTable();

  const next = v.elsewhere();
  await next.begin({ game: "guillotines", level: 4 }, 3);
  await next.movesUntilOffered(ann, "bribe");
  await next.timeSearch(ann, "bribe", "move");
  await next.timeCommand(ann, "bribe");
  await next.clearTable();
}

/** On the big server, the game is by now thousands of moves long, and has hundreds of deals. */
export async function longGame(visit: Visit): Promise<void> {
  const v = visit.elsewhere({ atLongGame: true });
  v.tableId = await v.server.feature("inPlay", v.channel.id, v.people(4));
  await v.say(v.ann, "table", { share: true });
  const mover = v.onTurn;
  const [other, third] = v.people(4).filter((each) => each !== mover);
  await v.timeCommand(other, "hand");
  await v.timeCommand(other, "table");
  await v.timeAtTable(other, "table");
  await v.timeAtTable(other, "details", [NO_QUESTION, ""]);
  await v.timeAtTable(other, "tableRules");
  await v.timeAtTable(other, "log", ["start"]);
  const log = await v.timeCommand(other, "log");
  await v.timeControl(other, idIn([log], /^1:page:/));
  await v.timeCommand(mover, "play");
  await v.timeAtTable(mover, "play");

  await v.timeSearch(mover, "trade", "move");
  await v.timeCommand(mover, "trade");

  const [sale] = await v.timeSearch(mover, "play", "move", "sell");
  await v.timeControl(mover, sale.value);
  const seat = await v.seatOf(mover);
  const undoId = undoIdFor(await v.world.saved(v.channel), seat);
  await v.timeAtTable(mover, "undo", [required(undoId, "move to undo")]);
  const [again] = await mover.autocomplete(v.channel, "play", "move", "sell");
  await v.timeControl(mover, customId("candidate"), choosing(again.value));
  await v.timeCommand(mover, "game undo");
  const [trade] = await mover.autocomplete(
    v.channel,
    "play",
    "move",
    `offer ${other.name} £2m`,
  );
  const [, decision, , , picks] = readCustomId("move", trade.value);
  const loan = { sum: "", lap: "", promise: "I owe you one" };
  await v.measure({ name: "Control loan" }, async () =>
    accepted(
      await v.world.after(
        mover.submitRaw(
          v.table,
          customId("loan", v.tableId, decision, "typed", picks),
          loan,
        ),
      ),
    ),
  );
  await v.timeSearch(mover, "roll", "move");
  await v.timeCommand(mover, "roll");

  await v.timeSearch(other, "deal pledge", "give");
  const terms = { with: third, give: "buy everybody lunch", note: "Well?" };
  await v.timeCommand(other, "deal pledge", terms);
  const { id } = (await v.world.saved(v.channel)).deals.at(-1);
  await v.timeAtTable(third, "verdict", [id, "letOff"]);
  await v.timeAtTable(third, "deal", [
    await v.offer(other, third, { note: "Lunch?" }),
    "accept",
  ]);
  const form = await v.timeAtTable(other, "offer");
  const who = form.menus[0];
  await v.timeControl(other, who.customId, choosing(who.options[0].value));
  await v.timeCommand(other, "deal list");
  await v.timeAtTable(other, "deals");
  await v.timeAtTable(other, "dealsPage", [1]);
  const line = other.say(v.channel, "I will never bid against you");
  await v.measure({ name: "/Make it a deal" }, async () =>
    accepted(
      await v.world.after(third.useMessageCommand("Make it a deal", line)),
    ),
  );
  await v.timeCommand(other, "deal backroom", { with: third });
  await v.clearTable();

  const next = visit.elsewhere();
  await next.begin({ game: "football", quick: true }, 3);
  await next.timeControl(next.onTurn, posted(next, /^1:quick:/));
  await next.movesUntilOffered(v.ann, "bid");
  await next.timeSearch(v.ann, "bid", "amount");
  await next.timeCommand(v.ann, "bid");
  await next.clearTable();
}

export async function seats(v: Visit): Promise<void> {
  const { ann, bob, cat, dan, newcomer } = v;
  await v.begin(GUILLOTINES, 4);
  await v.moves(2);
  await v.world.pass(13 * HOUR, 13 * HOUR);
  await v.timeCommand(
    v.people(4).find((each) => each !== v.onTurn),
    "game nudge",
  );
  await v.timeCommand(ann, "game pace", { "turn-time": "2d" });
  await v.timeCommand(ann, "game pause");
  await v.timeCommand(ann, "game resume");
  await v.timeSearch(dan, "game replace", "seat");
  await v.timeCommand(dan, "game replace", { with: newcomer });
  await v.timeControl(newcomer, posted(v, /^1:seat:.*:yes$/));
  await v.timeCommand(cat, "game leave");
  await v.timeAtTable(cat, "quit");
  await v.timeAtTable(v.moderator, "askSeat");
  await v.timeCommand(bob, "away", { for: "2d" }, EACH_TABLE);
  await v.timeControl(bob, customId("standIn"), {}, EACH_TABLE);
  await v.timeControl(bob, customId("away", 0), {}, EACH_TABLE);

  const next = v.elsewhere();
  v.channel.denyBot("SendMessages");
  await v.say(ann, "game pause");
  v.world.discord.refusals.length = 0;
  await next.timeControl(ann, customId("rescue", v.tableId, "move"));
  await Object.assign(next, { tableId: v.tableId }).clearTable();
}
