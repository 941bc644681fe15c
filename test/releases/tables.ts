import { createHash } from "node:crypto";
import type { Person } from "../../demo/discord/index.ts";
import { customId } from "../../src/discord/routing/custom-id.ts";
import { quickRandom } from "../../src/engine/random.ts";
import { MINUTE, SECOND } from "../../src/tables/model/time.ts";
import { Scene } from "../e2e/scenes.ts";
import type { World } from "../harness/world.ts";
import { byAutocomplete, playOn } from "../harness/world-players.ts";
import { accepted, idIn, use } from "./controls.ts";

const GUILLOTINES = { game: "guillotines", level: 1 };
const LEVEL_4 = { game: "guillotines", level: 4 };
const FOOTBALL = { game: "football", quick: true };

/** A scene that is played only as people can, and throws if the bot refuses anything. */
export class Seated extends Scene {
  readonly #random = quickRandom(1);
  tableId = "";
  /** A button whose picks are too long for it, and so are in the database. */
  storedDraft = "";
  /** The event that is held in this channel. */
  eventId = "";

  async open(name: string, options, seats: number): Promise<this> {
    await this.lobby(options, seats);
    await this.world.arrange((table) => {
      table.seed = createHash("sha256").update(name).digest("hex");
      this.tableId = table.id;
    }, this.channel);
    return this;
  }

  /** Ann opens an event here, and the first two people of `entrants` sign up. */
  async holdEvent(entrants: Seated, options): Promise<void> {
    this.world.guild.addMember(this.ann, { permissions: ["ManageEvents"] });
    await this.say(this.ann, "event new", { name: "Cup", ...options });
    this.eventId = idIn(this.channel.messages, /^1:event:/).split(":")[2];
    for (const person of entrants.people(2))
      await this.use(person, customId("event", this.eventId, "in"));
  }

  override async say(person: Person, command: string, options = {}) {
    return accepted(await super.say(person, command, options));
  }

  async use(person: Person, id: string, input = {}) {
    return accepted(await use(this, person, { id, ...input }));
  }

  moves(count = Infinity): Promise<number> {
    const enough = (made: number) => made >= count;
    return playOn(
      this.world,
      this.channel,
      byAutocomplete,
      this.#random,
      enough,
    );
  }

  async movesUntilOffered(person: Person, search: string): Promise<void> {
    do await this.moves(1);
    while ((await this.offered(person, search)).length === 0);
  }

  async seatOf({ id }: Person): Promise<number> {
    const { players } = await this.world.saved(this.channel);
    return players.findIndex(({ userId }) => userId === id);
  }

  /** What the next offer by this person will be called in its buttons. */
  async nextOffer(from: Person): Promise<string> {
    const draft = await this.say(from, "deal pledge");
    return idIn([draft], /^1:draft:/).split(":")[3];
  }

  /** Returns the offer's id. */
  async offer(from: Person, to: Person | null, picks: string, note?: string) {
    const id = await this.nextOffer(from);
    const all = `.${to ? await this.seatOf(to) : "table"}.${picks}`;
    const gesture = note ? "typed" : "ok";
    const control = customId("pledge", this.tableId, id, gesture, 0, all);
    await this.use(from, control, { typed: note });
    const { deals } = await this.world.saved(this.channel);
    return deals.at(-1).id;
  }

  answer(person: Person, dealId: string, how: "accept" | "decline") {
    return this.use(person, customId("deal", this.tableId, dealId, how));
  }

  order(person: Person, form: string, picks: string) {
    const id = customId("order", this.tableId, form, "ok", 0, `.${picks}`);
    return this.use(person, id);
  }
}

/** Ann deals, breaks her word and leaves. Dan takes her seat and plays on. */
async function changeHands(s: Seated): Promise<void> {
  const { ann, bob, cat, dan } = s;
  await s.moves(6);
  await s.order(ann, "emergency", "m0.least");
  const refused = await s.offer(bob, ann, "spare._none.secret", "Ann said no");
  await s.answer(ann, refused, "decline");
  const struck = await s.offer(ann, cat, "spare.spare.secret", "Ann's secret");
  await s.answer(cat, struck, "accept");
  await s.movesUntilOffered(ann, "invest toys");
  await s.offer(ann, null, "stayOut.0._none");
  const warned = await s.play(ann, "invest toys");
  await s.use(ann, idIn([warned], /^1:move:.*:ok:/));
  await s.moves(4);
  await s.say(ann, "game replace", { with: dan });
  await s.use(dan, idIn(s.channel.messages, /^1:seat:.*:yes$/));
  await s.moves(6);
}

/** Fills the world with tables in every state that is stored differently. */
export async function setTables(world: World): Promise<Record<string, Seated>> {
  const tables: Record<string, Seated> = {};
  const lobby = async (name: string, options, seats = 2) => {
    tables[name] = new Seated(world);
    return tables[name].open(name, options, seats);
  };
  const game = async (name: string, options, seats = 2) => {
    const s = await lobby(name, options, seats);
    await s.say(s.ann, "game start");
    return s;
  };
  let s: Seated;

  s = await game("finished guillotines", LEVEL_4);
  await s.moves(8);
  await s.answer(
    s.bob,
    await s.offer(s.ann, s.bob, "raise.noRaise.secret", "Between us"),
    "accept",
  );
  await s.moves();
  await s.press(s.ann, s.table, "Replay");
  s = await game("finished football", FOOTBALL);
  await s.moves();
  s = await game("finished after changing hands", GUILLOTINES, 3);
  await changeHands(s);
  await s.moves();
  s = await game("ended early", { ...FOOTBALL, computers: 1 });
  await s.moves(4);
  await s.say(s.ann, "game end");
  await s.say(s.bob, "game end");

  s = await game("lost channel", GUILLOTINES);
  await s.movesUntilOffered(s.ann, "invest");
  s.channel.denyBot("SendMessages");
  await s.play(s.ann, "invest");
  await world.pass(61 * MINUTE);

  s = await game("outage", { ...FOOTBALL, "turn-time": "5m" });
  await s.moves(5);
  await world.restart(20 * MINUTE);
  // An answer on another server shows that the bot has heard of the outage.
  const elsewhere = new Scene(world, world.discord.addGuild());
  world.guild.startOutage();
  await world.after(elsewhere.ann.command(elsewhere.channel, "help"));
  await world.pass(2 * MINUTE, MINUTE);
  world.guild.restore();
  await s.say(s.ann, "help");
  await world.pass(MINUTE, MINUTE);

  s = await lobby("lobby", { ...GUILLOTINES, computers: 1 });
  await s.use(s.ann, customId("reserve", s.tableId), {
    values: [s.cat.id],
    menu: 5,
  });
  world.guild.addMember(s.ann, {
    permissions: ["ManageGuild", "ManageMessages"],
  });
  await s.use(s.ann, customId("setup", "inline"));

  await lobby("football lobby", { game: "football" });

  s = await game("draft", { game: "guillotines", level: 3 }, 3);
  await s.moves(1);

  s = await game("offers", LEVEL_4, 3);
  await s.moves(8);
  await s.order(s.ann, "bribe", "min5.role");
  await s.order(s.bob, "policy", "tax.audit.own");
  await s.answer(
    s.bob,
    await s.offer(s.ann, s.bob, "raise.noRaise.open"),
    "accept",
  );
  await s.offer(s.bob, s.cat, "noPolicy.tax.noRaise.open", "In the open");
  await s.offer(s.cat, s.ann, "raise.policy.dig.secret", "On the quiet");
  await s.offer(s.cat, null, "noRaise.noRaise");
  await s.say(s.ann, "deal pledge", { give: "buy everybody lunch" });
  const long = `.${await s.seatOf(s.ann)}.noPolicy.repress.noPolicy.newRole.secret`;
  const draft = await s.use(
    s.bob,
    customId("pledge", s.tableId, await s.nextOffer(s.bob), "see", 0, long),
  );
  s.storedDraft = idIn([draft], /^1:draft:.*:secret:/);

  s = await game("auction", { ...FOOTBALL, "turn-time": "off" }, 3);
  await s.order(s.cat, "buy", "gaps.10000000");
  await s.movesUntilOffered(s.ann, "bid");
  await s.play(s.ann, "bid");

  s = await game("trade", FOOTBALL);
  await s.moves(3);
  await s.offer(s.bob, s.ann, "secret", "Lunch?");
  await s.play(s.ann, "offer bob £2m");

  s = await game("changed hands", GUILLOTINES, 3);
  await changeHands(s);

  s = await game("left and forgotten", GUILLOTINES, 4);
  await s.moves(8);
  await s.leave(s.cat);
  await s.use(s.dan, customId("forget", "yes"));
  await s.moves(2);

  s = await game("vote", GUILLOTINES, 3);
  await s.moves(2);
  // Cat is asleep, so her notice of the vote is held back.
  await s.say(s.cat, "settings", {
    "time-zone": "UTC",
    "quiet-hours": "13-15",
  });
  await s.say(s.ann, "game pace", { "turn-time": "2d" });

  s = await game("invitation", FOOTBALL);
  await s.moves(2);
  await s.say(s.bob, "game replace", { with: s.dan });

  s = await game("absence", GUILLOTINES, 3);
  await s.moves(2);
  await s.say(s.bob, "away", { for: "5d" });
  await s.say(s.cat, "away", { for: "2d" });
  await s.use(s.cat, customId("standIn"));

  s = await game("paused", FOOTBALL);
  await s.moves(3);
  await s.say(s.bob, "game pause");

  s = await game("everybody away", GUILLOTINES);
  await s.moves(2);
  for (const person of s.people(2)) {
    await s.say(person, "away", { for: "3d" });
    await s.use(person, customId("standIn"));
  }

  s = await game("undoable sale", FOOTBALL);
  await s.movesUntilOffered(s.ann, "roll");
  await s.play(s.ann, "sell");

  s = await lobby("event in sign-up", GUILLOTINES);
  await s.holdEvent(s, { ...FOOTBALL, start: "in 30 days" });

  const hall = await lobby("event in a round", GUILLOTINES);
  s = new Seated(world);
  await hall.holdEvent(s, { ...GUILLOTINES, rounds: 2 });
  await hall.say(hall.ann, "event start");
  await world.pass(3 * SECOND, SECOND);
  await hall.use(s.cat, customId("event", hall.eventId, "in"));
  const [thread] = hall.channel.threads;
  tables["event's table"] = Object.assign(s, {
    channel: thread,
    tableId: (await world.saved(thread)).id,
  });
  await s.moves(2);
  await world.pass(2 * SECOND, SECOND);

  const ending = await game("unpublished ending", GUILLOTINES);
  await ending.moves(2);
  await ending.say(ending.ann, "game end");
  s = await game("unpublished turn", GUILLOTINES);
  await s.say(s.bob, "settings", { pings: "dm" });
  await s.movesUntilOffered(s.ann, "invest");
  const recover = world.discord.faults.add(({ route }) =>
    ["createMessage", "editMessage"].includes(route)
      ? "server-error"
      : undefined,
  );
  await s.play(s.ann, "invest");
  await s.offer(s.ann, s.bob, "spare._none.secret", "By DM");
  await s.offer(s.bob, s.ann, "spare._none.open", "In the channel");
  await ending.say(ending.bob, "game end");
  await lobby("unpublished lobby", FOOTBALL);
  recover();
  return tables;
}
