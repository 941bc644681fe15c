import type { Text } from "../../engine/text.ts";
import type { Change } from "../model/change.ts";
import { hasLostChannel } from "../model/pause.ts";
import { addresseesOf, type Notice } from "../model/posts.ts";
import type { Announcement } from "./announcement.ts";
import { closeNotices, holdNotice, takeDueNotices } from "./notices.ts";
import { announcementOf } from "./policy.ts";
import { postTable } from "./table-post.ts";

/** The table's own message has the buttons that these would have, so a fresh one can ping in their place. */
function fitsTableMessage({ route, about }: Notice): boolean {
  return (
    route === "channel" && (about.kind === "lobby" || about.kind === "over")
  );
}

/** Turns a change's events into entries of the log and posts. Nothing else tells anybody anything. */
export function announce(change: Change): void {
  const { table } = change;
  const outcomes = new Map<string, Text>();
  let wanted: Announcement["table"];
  let invite: Announcement["invite"];
  for (const event of change.events) {
    const { entry } = event;
    const {
      note,
      story = [],
      pings = [],
      outcome,
      ...rest
    } = announcementOf(change, event);
    if (note) change.entries.push({ kind: "note", number: entry, ...note });
    table.untold.push(...story.map((text) => ({ text, entry })));
    for (const ping of pings) holdNotice(change, ping, entry);
    if (outcome) outcomes.set(outcome.of, outcome.text);
    if (wanted !== "fresh") wanted = rest.table ?? wanted;
    invite ??= rest.invite;
  }
  change.entries.sort((a, b) => a.number - b.number);

  const due = takeDueNotices(change);
  const folded =
    wanted === "fresh" && !hasLostChannel(table)
      ? due.find(fitsTableMessage)
      : undefined;
  if (folded) {
    const userIds = [...addresseesOf(folded), ...(invite?.userIds ?? [])];
    invite = { userIds, roleId: invite?.roleId ?? null, ask: folded.ask };
  }
  postTable(change, wanted, invite);
  for (const notice of due) if (notice !== folded) change.post(notice);
  closeNotices(change, outcomes);
}
