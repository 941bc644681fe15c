import { type BaseInteraction, PermissionFlagsBits } from "discord.js";
import { ok, type Result, refuse } from "../../engine/result.ts";
import { verbatim } from "../../engine/text.ts";
import type { Asker, Person, PingSettings } from "../../tables/model/person.ts";
import type { Profile } from "../../tables/people/profile.ts";
import { type Member, memberOf, membersNamedIn } from "../api/members.ts";
import type { Saver } from "./saving.ts";

/** The person who gave a command or clicked: who they are, what they may do, and what they have chosen. */
export class Caller implements Asker {
  readonly userId: string;
  readonly name: string;
  /** They have Manage Messages here. */
  readonly moderator: boolean;
  /** They have Manage Messages throughout the server, and not for one channel alone, or Manage Server. */
  readonly moderatesServer: boolean;
  readonly managesServer: boolean;
  readonly managesEvents: boolean;
  private readonly guildId: string | null;
  private readonly named: readonly Member[];

  constructor(
    interaction: BaseInteraction,
    private readonly saver: Saver,
  ) {
    const { user, member, memberPermissions } = interaction;
    const has = (permission: bigint): boolean =>
      memberPermissions?.has(permission) ?? false;
    this.userId = user.id;
    this.guildId = interaction.guildId;
    this.name = memberOf(user, member).name;
    this.named = membersNamedIn(interaction);
    this.moderator = has(PermissionFlagsBits.ManageMessages);
    this.managesServer = has(PermissionFlagsBits.ManageGuild);
    this.moderatesServer =
      this.managesServer ||
      (interaction.inCachedGuild() &&
        interaction.member.permissions.has(PermissionFlagsBits.ManageMessages));
    this.managesEvents =
      this.managesServer || has(PermissionFlagsBits.ManageEvents);
  }

  person(): Promise<Person> {
    return this.saver.services.preferences.person(this.userId, this.name);
  }

  /** Whether they may take one more seat on this server. */
  async maySit(guildId: string): Promise<Result<null>> {
    const { moderation, tables } = this.saver.services;
    const welcome = await moderation.checkNotBanned(guildId, this.userId);
    return welcome.ok ? tables.hasRoomFor(this.userId) : welcome;
  }

  profile(): Promise<Profile> {
    return this.saver.services.preferences.profile(this.userId);
  }

  updateProfile(update: Partial<Profile>): Promise<Profile> {
    return this.saver.save(({ preferences }) =>
      preferences.updateProfile(this.userId, update),
    );
  }

  updatePingSettings(update: Partial<PingSettings>): Promise<Profile> {
    return this.saver.save(({ preferences }) =>
      preferences.updatePingSettings(this.userId, update),
    );
  }

  /** Somebody whom they named in the command or menu, if that person may be offered a seat. */
  async invitee(userId: string): Promise<Result<Member>> {
    const member = this.named.find((each) => each.userId === userId);
    if (!member) return refuse("That is not one of the choices.");
    const name = verbatim(member.name);
    if (member.isBot)
      return refuse(`${name} is a bot, and can't take a seat. Name a person.`);
    const { moderation, preferences } = this.saver.services;
    if (!(await moderation.checkNotBanned(this.guildId ?? "", userId)).ok)
      return refuse(
        `${name} can't take a seat on this server. A moderator can say why.`,
      );
    const profile = await preferences.profile(userId);
    return profile.invitations || userId === this.userId
      ? ok(member)
      : refuse(
          `${name} takes no invitations. They can still join a lobby themselves.`,
        );
  }
}
