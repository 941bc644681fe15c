import { done, type Result } from "../../engine/result.ts";
import type { Text } from "../../engine/text.ts";
import type { Change } from "../model/change.ts";
import { reachableAt } from "../model/clocks.ts";
import { hasLostChannel } from "../model/pause.ts";
import type { Post } from "../model/posts.ts";
import { addresseesOf, type Notice } from "../model/posts.ts";
import { seatOf } from "../model/seats.ts";
import type { Ping } from "./announcement.ts";
import { Budget, isProgress, type Lookups } from "./budget.ts";
import { closeNotices, noticeFor, takeDueNotices } from "./notices.ts";
import { announcementOf } from "./policy.ts";
import { postTable } from "./table-post.ts";

/** The table's own message has the buttons that these would have, so a fresh one can ping in their place. */
function fitsTableMessage({ route, about }: Notice): boolean {
  return (
    route === "channel" && (about.kind === "lobby" || about.kind === "over")
  );
}

/** Holds an announcement's pings until they are due. Returns those that the budget does not allow. */
async function holdPings(
  change: Change,
  pings: readonly Ping[],
  entry: number,
  budget: Budget,
  lookups: Lookups,
): Promise<Ping[]> {
  const denied: Ping[] = [];
  for (const ping of pings) {
    const held = await noticeFor(change, ping, entry, lookups);
    if (!held) continue;
    const { notice, until } = held;
    if (
      ["over", "judging"].includes(notice.about.kind) ||
      (await budget.spendPing(notice.userId, until, ping.secret))
    )
      change.table.heldNotices.push(held);
    else denied.push(ping);
  }
  return denied;
}

/** Discord notifies whoever is let into a thread, which must not wake them, or ping an organiser for every table. */
async function hushed(
  { table, now }: Change,
  post: Post,
  lookups: Lookups,
): Promise<Post> {
  if (post.kind !== "admission") return post;
  const habits = await lookups.settingsOf(post.userId);
  const isAsleep = reachableAt(table, { habits }, now) > now;
  const isOnlooker =
    post.userId === table.hostId && seatOf(table, post.userId) === null;
  return { ...post, silent: isAsleep || isOnlooker };
}

/** Turns a change's events into entries of the log and posts. Nothing else tells anybody anything. */
export async function announce(
  change: Change,
  lookups: Lookups,
): Promise<Result<null>> {
  const { table, events } = change;
  const budget = new Budget(change, lookups);
  const outcomes = new Map<string, Text>();
  const said = events.map((event) => ({
    ...announcementOf(change, event),
    entry: event.entry,
  }));
  let wanted =
    said.find((each) => each.table === "fresh")?.table ??
    said.find((each) => each.table)?.table;
  for (const each of said) {
    const {
      entry,
      logLine,
      story = [],
      pings = [],
      posts = [],
      outcome,
    } = each;
    if (logLine)
      change.entries.push({ kind: "note", number: entry, ...logLine });
    table.untold.push(...story.map((text) => ({ text, entry })));
    for (const post of posts) change.post(await hushed(change, post, lookups));
    if (outcome) outcomes.set(outcome.of, outcome.text);
    const [denied] = await holdPings(change, pings, entry, budget, lookups);
    if (denied && each.needsBudget) return budget.refusal();
    if (denied && !denied.secret && story.length === 0) {
      table.untold.push({
        text: `🔕 ${denied.text} (/games to answer)`,
        entry,
      });
      wanted ??= "edit";
    }
  }
  change.entries.sort((a, b) => a.number - b.number);

  const isGamesOwn = events.some(
    (event) => isProgress(event) || event.type === "tableClosed",
  );
  if (wanted === "fresh" && !isGamesOwn && !(await budget.spendPost())) {
    if (said.some((each) => each.table && each.needsBudget))
      return budget.refusal();
    wanted = "edit";
  }
  let invite = said.find((each) => each.invite)?.invite;
  if (invite?.roleId && !(await budget.spendPing(invite.roleId)))
    invite = { ...invite, roleId: null };

  const due = takeDueNotices(change);
  const folded =
    wanted === "fresh" && !hasLostChannel(table)
      ? due.find(fitsTableMessage)
      : undefined;
  if (folded) {
    const userIds = [...addresseesOf(folded), ...(invite?.userIds ?? [])];
    invite = { userIds, roleId: invite?.roleId ?? null, ask: folded.ask };
  }
  await postTable(change, budget, wanted, invite);
  for (const notice of due) if (notice !== folded) change.post(notice);
  closeNotices(change, outcomes);
  return done;
}
