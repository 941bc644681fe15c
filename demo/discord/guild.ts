import { ChannelType } from "discord.js";
import { FakeChannel } from "./channel.ts";
import type {
  Channel,
  Guild,
  Member,
  MemberOptions,
  Person,
  Platform,
  Role,
  User,
} from "./model.ts";
import { bits, ORDINARY, type Permission } from "./permissions.ts";
import { FakePerson } from "./person.ts";
import { roleJson } from "./role.ts";

const JOINED_AT = "2020-01-01T00:00:00.000Z";
const LONGEST_NICKNAME = 32;

export interface GuildOptions {
  readonly name?: string;
  /** All that the bot may do, as names or as an invite link's bit set. */
  readonly botPermissions?: readonly Permission[] | bigint;
}

export class FakeGuild implements Guild {
  readonly id: string;
  readonly name: string;
  readonly channels = new Set<Channel>();
  readonly roles: Role[] = [];
  readonly members = new Map<string, Member>();
  state: "available" | "unavailable" | "removed" = "available";
  readonly #platform: Platform;
  readonly #peopleRole: Role;

  constructor(
    platform: Platform,
    { name = "Server", botPermissions = ORDINARY }: GuildOptions,
  ) {
    this.#platform = platform;
    this.id = platform.newGuildId();
    this.name = name;
    this.roles.push({
      id: this.id,
      name: "@everyone",
      permissions: 0n,
      mentionable: false,
    });
    this.#peopleRole = this.#newRole("People", bits(ORDINARY), false);
    const granted =
      typeof botPermissions === "bigint"
        ? botPermissions
        : bits(botPermissions);
    this.members.set(platform.bot.id, {
      roles: [this.#newRole(platform.bot.name, granted, false)],
    });
    platform.guilds.set(this.id, this);
    this.restore();
  }

  get people(): Person[] {
    return [...this.members.keys()].flatMap(
      (id) => this.#platform.people.get(id) ?? [],
    );
  }

  peopleWith(roles: readonly Role[]): Person[] {
    return roles.flatMap((role) =>
      this.people.filter(({ id }) =>
        this.members.get(id)?.roles.includes(role),
      ),
    );
  }

  addChannel(name = "general", type = ChannelType.GuildText): Channel {
    return new FakeChannel(this.#platform, {
      type,
      name,
      guild: this,
    });
  }

  addRole(
    name: string,
    { mentionable = true, permissions = [] as Permission[] } = {},
  ): Role {
    const role = this.#newRole(name, bits(permissions), mentionable);
    this.dispatch("GUILD_ROLE_CREATE", {
      guild_id: this.id,
      role: roleJson(role),
    });
    return role;
  }

  deleteRole(role: Role): void {
    this.roles.splice(this.roles.indexOf(role), 1);
    this.dispatch("GUILD_ROLE_DELETE", { guild_id: this.id, role_id: role.id });
  }

  addMember(who: string | Person, options: MemberOptions = {}): Person {
    const person =
      typeof who === "string" ? new FakePerson(this.#platform, who) : who;
    const roles = [this.#peopleRole, ...(options.roles ?? [])];
    if (options.permissions) {
      roles.push(
        this.addRole("Staff", { permissions: [...options.permissions] }),
      );
    }
    this.members.set(person.id, { roles, nickname: options.nickname });
    person.guilds.add(this);
    return person;
  }

  addBot(name: string): Person {
    return this.addMember(new FakePerson(this.#platform, name, true));
  }

  setNickname(person: Person, nickname?: string): void {
    const member = this.members.get(person.id);
    if (!member) throw new Error(`${person.name} is not in ${this.name}`);
    if ([...(nickname ?? "")].length > LONGEST_NICKNAME)
      throw new Error(`A nickname has at most ${LONGEST_NICKNAME} characters`);
    this.members.set(person.id, { ...member, nickname: nickname || undefined });
    this.#platform.journal.changed();
  }

  displayName(user: User): string {
    return this.members.get(user.id)?.nickname ?? user.name;
  }

  removeMember(person: Person): void {
    this.members.delete(person.id);
    person.guilds.delete(this);
  }

  startOutage(): void {
    this.state = "unavailable";
    this.dispatch("GUILD_DELETE", { id: this.id, unavailable: true });
  }

  removeBot(): void {
    this.state = "removed";
    this.dispatch("GUILD_DELETE", { id: this.id });
  }

  restore(): void {
    this.state = "available";
    this.dispatch("GUILD_CREATE", this.gatewayJson());
  }

  permissionsOf(user: User): bigint {
    const roles = this.members.get(user.id)?.roles ?? [];
    return roles.reduce((all, role) => all | role.permissions, 0n);
  }

  dispatch(event: string, data: unknown): void {
    this.#platform.gateway.dispatch(this.id, event, data);
  }

  memberJson(user: User): object {
    const member = this.members.get(user.id);
    return {
      user: this.#platform.userJson(user),
      nick: member?.nickname ?? null,
      roles: member?.roles.map((role) => role.id) ?? [],
      joined_at: JOINED_AT,
      flags: 0,
    };
  }

  toJSON(): object {
    return {
      id: this.id,
      name: this.name,
      owner_id: "1",
      preferred_locale: "en-GB",
      roles: this.roles.map(roleJson),
      features: [],
      emojis: [],
      stickers: [],
    };
  }

  gatewayJson(): object {
    const { bot } = this.#platform;
    const channels = [...this.channels];
    return {
      ...this.toJSON(),
      unavailable: false,
      joined_at: JOINED_AT,
      member_count: this.members.size,
      members: [this.memberJson(bot)],
      channels: channels
        .filter((channel) => !channel.parent)
        .map((channel) => channel.gatewayJson()),
      threads: channels.filter(
        (each) => each.parent && !each.archived && each.isVisibleTo(bot),
      ),
    };
  }

  #newRole(name: string, permissions: bigint, mentionable: boolean): Role {
    const role = { id: this.#platform.newId(), name, permissions, mentionable };
    this.roles.push(role);
    return role;
  }
}
