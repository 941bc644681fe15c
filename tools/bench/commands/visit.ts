import type { Message, Person } from "../../../demo/discord/index.ts";
import { customId } from "../../../test/harness/custom-ids.ts";

import { Seated } from "../../fixtures/release/tables.ts";

import type { Server } from "./server.ts";

export interface Case {
  /** For a command or a control, as `untimed` would name it. */
  readonly name: string;
  /** Tells apart the cases of one name. */
  readonly detail?: string;
  /** What it has to make or change more of on the big server. Its time there then has no target. */
  readonly grows?: string;
  /** On the big server it concerns the long game, with its hundreds of deals. */
  readonly atLongGame?: boolean;
}

/** Runs one case, up to the end of all that it causes. */
export type Measure = <T>(what: Case, act: () => Promise<T>) => Promise<T>;

type Notes = Omit<Case, "name">;

/** One round's regulars, in a channel of their own. What they do through `time…` is measured. */
export class Visit extends Seated {
  /** Somebody who has never played. */
  readonly newcomer: Person;
  readonly moderator: Person;

  constructor(
    readonly server: Server,
    readonly round: number,
    readonly measure: Measure,
  ) {
    super(server.world);
    const [ann, bob, cat, dan] = server.regulars[round];
    Object.assign(this, { ann, bob, cat, dan });
    this.newcomer = server.world.guild.addMember("Nia");
    this.moderator = server.moderator;
    // A control is used as if it were under the latest message, so there must be one.
    ann.say(this.channel, "Good evening.");
  }

  /** The same people, in another channel. `notes` go with every case there. */
  elsewhere(notes: Notes = {}): Visit {
    return new Visit(this.server, this.round, (what, act) =>
      this.measure({ ...what, ...notes }, act),
    );
  }

  timeCommand(
    person: Person,
    path: string,
    options = {},
    notes: Notes = {},
  ): Promise<Message> {
    return this.measure({ name: `/${path}`, ...notes }, () =>
      this.say(person, path, options),
    );
  }

  timeSearch(person: Person, path: string, option: string, typed = "") {
    return this.measure({ name: `/${path} suggestions` }, () =>
      this.world.after(person.autocomplete(this.channel, path, option, typed)),
    );
  }

  /** `input` is what `use` takes besides the id: values for a menu, or text for a modal. */
  timeControl(
    person: Person,
    id: string,
    input = {},
    notes: Notes = {},
  ): Promise<Message> {
    return this.measure({ name: `Control ${id.split(":")[1]}`, ...notes }, () =>
      this.use(person, id, input),
    );
  }

  /** A control whose id begins with this table's. */
  timeAtTable(
    person: Person,
    action: string,
    args: unknown[] = [],
    input = {},
  ): Promise<Message> {
    return this.timeControl(
      person,
      customId(action, this.tableId, ...args),
      input,
    );
  }

  /** Has the same dice on both servers. */
  async begin(options: object, seats: number): Promise<void> {
    await this.open("the same", options, seats);
    await this.say(this.ann, "game start");
  }

  get onTurn(): Person {
    return this.world.awaited(this.channel)[0];
  }

  /** Leaves the regulars room for another table. */
  async clearTable(): Promise<void> {
    await this.use(this.moderator, customId("end", this.tableId, "now"));
  }
}
