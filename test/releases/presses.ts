import {
  ACTIONS,
  customId,
  readCustomId,
} from "../../src/discord/routing/custom-id.ts";
import { required } from "../../src/engine/result.ts";
import { NO_QUESTION } from "../../src/features/screens/panel/prompt.ts";
import { undoIdFor } from "../../src/tables/actions/undo.ts";
import { isInOwnWords } from "../../src/tables/model/own-words.ts";
import { idIn } from "./controls.ts";
import type { Press } from "./folder.ts";
import type { Seated } from "./tables.ts";

const [ANN, BOB, CAT, DAN] = [0, 1, 2, 3];
const USER_MENU = 5;

/** Uses a control of every kind on the tables as they stand, and returns what it did. */
export async function pressEverything(
  tables: Record<string, Seated>,
): Promise<Press[]> {
  const presses: Press[] = [];
  let place: string;
  let s: Seated;
  let table: string;
  const at = (name: string) => {
    place = name;
    s = tables[name];
    table = s.tableId;
  };
  const press = (person: number, id: string, input = {}) => {
    const action = id.split(":")[1];
    presses.push({
      place,
      person,
      id,
      action,
      args: readCustomId(action, id),
      ...input,
    });
    return s.use(s.people(4)[person], id, input);
  };
  const choose = (person: number, id: string, value: string) =>
    press(person, id, { values: [value] });
  const posted = (pattern: RegExp) => idIn(s.channel.messages, pattern);
  const awaited = () => s.people(4).indexOf(s.world.awaited(s.channel)[0]);
  const suggested = async (person: number) =>
    String(
      (await s.people(4)[person].autocomplete(s.channel, "play", "move"))[0]
        .value,
    );

  at("lobby");
  await press(CAT, customId("join", table));
  await press(CAT, customId("leave", table));
  await press(ANN, customId("hosting", table, "options"));
  await press(ANN, customId("hosting", table, "seats"));
  await choose(ANN, customId("option", table, "level"), "2");
  await choose(ANN, customId("pace", table), "12 hours");
  await choose(ANN, customId("strength", table), "easy");
  await press(ANN, customId("computers", table, 2));
  const cast = s.table.menus.find((menu) => menu.customId.includes(":cast:"));
  await choose(BOB, cast.customId, cast.options.at(-1).value);
  await press(ANN, customId("reserve", table), {
    values: [s.dan.id],
    menu: USER_MENU,
  });
  await press(DAN, customId("join", table));
  await choose(ANN, customId("remove", table), s.dan.id);
  await press(ANN, customId("autoStart", table, "yes"));
  await press(ANN, customId("suggestions", table, "yes"));
  await press(ANN, customId("start", table));
  await press(awaited(), customId("suggest", table));
  await press(ANN, customId("setup", "threads"));
  await press(ANN, customId("setup", "inline"));
  await press(ANN, customId("setup", "channels"), { values: [], menu: 8 });
  await press(ANN, customId("setup", "role"), { values: [], menu: 6 });

  await press(DAN, customId("tables", 0, 0));
  await choose(ANN, customId("moderate"), table);
  await press(ANN, customId("cancel"));

  at("football lobby");
  await press(ANN, customId("suggested", table));
  await press(ANN, customId("end", table, "now"));

  at("event in sign-up");
  await press(CAT, customId("event", s.eventId, "in"));
  await press(BOB, customId("event", s.eventId, "out"));

  at("event in a round");
  await press(DAN, customId("event", s.eventId, "mine"));
  await press(DAN, customId("standings", s.eventId, 0));

  at("left and forgotten");
  await press(CAT, customId("askSeat", table));
  await press(BOB, customId("quit", table));

  at("changed hands");
  const waiting = [BOB, CAT, DAN].find((person) => person !== awaited());
  await press(waiting, customId("queue", table, NO_QUESTION, "see", 0, ""));
  await press(waiting, customId("unqueue", table));
  await press(waiting, customId("routine", table));
  await press(waiting, customId("details", table, NO_QUESTION, ""));

  at("draft");
  await press(awaited(), await suggested(awaited()));
  await choose(awaited(), customId("candidate"), await suggested(awaited()));

  at("offers");
  await press(ANN, customId("play", table));
  await press(ANN, customId("questions", table));
  await press(ANN, customId("deals", table));
  await press(
    CAT,
    customId("deal", table, await openOffer(s, s.cat), "counter"),
  );
  await press(
    ANN,
    customId("deal", table, await openOffer(s, s.ann), "decline"),
  );
  await press(
    CAT,
    customId("deal", table, await openOffer(s, s.cat), "accept"),
  );
  const offer = await s.nextOffer(s.ann);
  const terms = `.${await s.seatOf(s.bob)}.spare._none.secret`;
  await press(ANN, customId("pledge", table, offer, "see", 0, ""));
  await press(ANN, customId("pledge", table, offer, "ask", 0, terms));
  await press(ANN, customId("pledge", table, offer, "typed", 0, terms), {
    typed: "A note",
  });
  await press(CAT, customId("orders", table));
  await press(CAT, customId("order", table, "bribe", "go", 0, ".never"));
  await choose(
    CAT,
    customId("order", table, "policy", "one", 0, ".tax"),
    "own",
  );
  await press(ANN, customId("unorder", table, "bribe"));
  await press(DAN, customId("table", table));
  await press(DAN, customId("log", table, 0));
  await press(DAN, customId("rules", "guillotines", 0));
  await press(BOB, s.storedDraft);
  await press(CAT, customId("offer", table));
  await press(CAT, customId("dealsPage", table, 1));
  await press(CAT, customId("secretDm", "yes"));
  const { deals } = await s.world.saved(s.channel);
  const own = deals.find(({ gives }) => gives && isInOwnWords(gives.code));
  await press(CAT, customId("verdict", table, own.id, "letOff"));

  await press(DAN, customId("tableRules", table));
  await press(DAN, customId("topic", "guillotines", table, "buy", 0));
  await press(DAN, customId("tutorial", "guillotines", "resume"));
  await press(
    DAN,
    customId("lesson", "football", "basics~0", "go", 0, ".roll"),
  );
  await press(BOB, customId("note", table, "typed"), { typed: "A plan" });

  at("finished guillotines");
  await press(DAN, customId("record", table));
  await press(DAN, idIn([await s.say(s.dan, "log")], /^1:page:/));
  await press(DAN, customId("history", "_", 0));
  await press(DAN, customId("recap", table, 0));
  await press(DAN, customId("replay", table, 1, "on"));

  at("trade");
  await press(ANN, customId("loan", table, "0-1", "ask", ""));
  await press(BOB, posted(/^1:move:/));
  await press(awaited(), posted(/^1:quick:/));

  at("undoable sale");
  const sale = undoIdFor(await s.world.saved(s.channel), await s.seatOf(s.ann));
  await press(ANN, customId("undo", table, required(sale, "move to undo")));

  at("vote");
  await press(BOB, posted(/^1:vote:.*:yes$/));
  await press(CAT, posted(/^1:vote:.*:no$/));
  await press(ANN, customId("games", 0));
  await choose(ANN, customId("hour"), "1");
  await choose(ANN, customId("zone"), "Europe/Paris");
  await press(ANN, customId("setting", "dm", "yes"));
  await press(ANN, customId("setting", "hints", "no"));

  at("invitation");
  await press(DAN, posted(/^1:seat:.*:yes$/));

  at("absence");
  await press(BOB, customId("standIn"));
  await press(CAT, customId("away", 0));
  await press(CAT, customId("away", 3));

  at("lost channel");
  await press(ANN, customId("rescue", table, "end"));

  at("ended early");
  await press(ANN, posted(/^1:rematch:/));
  await press(BOB, customId("forget", "no"));
  await press(BOB, customId("forget", "yes"));

  const missing = Object.keys(ACTIONS).filter(
    (name) => !presses.some(({ action }) => action === name),
  );
  if (missing.length > 0) throw new Error(`Add a press of ${missing} here`);
  return presses;
}

async function openOffer(s: Seated, to): Promise<string> {
  const seat = await s.seatOf(to);
  const { deals } = await s.world.saved(s.channel);
  return deals.find((deal) => deal.to === seat && !deal.agreed).id;
}
