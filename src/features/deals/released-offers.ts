import type { Reply } from "../../discord/render/screen.ts";
import type { Context } from "../../discord/routing/context.ts";
import type { Args } from "../../discord/routing/custom-id.ts";
import {
  controlWithModal,
  type Feature,
} from "../../discord/routing/feature.ts";
import { LIMITS } from "../../tables/model/limits.ts";
import { rivalsOf, termsBetween } from "../../tables/model/promises.ts";
import { seatScreen } from "../screens/panel/seat-screen.ts";
import { newDraft } from "./draft.ts";
import { dealForm, sendDraft, WHOLE_TABLE } from "./form.ts";

// The first release built an offer in steps, and its buttons can still be pressed. Their picks are
// who, the parts of each term's code or "_none", and "open" or "secret". Send sends, and any other
// opens the form with what was picked.

/** Takes one term off the front of `picks`. One that is unfinished or no longer possible is left there. */
function takeTerm(picks: string[], codes: readonly string[]): string | null {
  const code = ["_none", ...codes].find((each) =>
    each.split(":").every((part, index) => part === picks[index]),
  );
  picks.splice(0, code?.split(":").length ?? 0);
  return code === "_none" ? null : (code ?? null);
}

async function press(
  context: Context,
  [tableId, subject, input, , packed]: Args<"pledge">,
  values: readonly string[],
): Promise<Reply> {
  const unpacked = await context.drafts.unpack(packed);
  if (!unpacked.ok) return unpacked;
  return seatScreen(context, tableId, (change, seat) => {
    const [who, ...picks] = [
      ...unpacked.value,
      ...(input === "one" ? values : []),
    ];
    const [id, counterTo = null] = subject.split("~");
    const blank = newDraft(context, change.table, seat);
    const rival = rivalsOf(change.table, seat).find(
      (each) => `${each}` === who,
    );
    const to = who === WHOLE_TABLE ? null : (rival ?? blank.to);
    const possible = termsBetween(change, seat, to ?? null);
    const draft = {
      ...blank,
      to,
      secret: picks.at(-1) === "secret",
      gives: takeTerm(picks, possible.gives),
      wants: takeTerm(picks, possible.wants),
      note: (input === "typed" && values[0]?.trim()) || null,
      counterTo: to === undefined ? null : counterTo,
    };
    const isWhole = picks.every((pick) => ["open", "secret"].includes(pick));
    return isWhole && (input === "ok" || input === "typed")
      ? sendDraft(change, seat, draft, id)
      : dealForm(context, change, seat, draft);
  });
}

export const releasedOffers: Feature = [
  controlWithModal("pledge", press, {
    title: "Add a note",
    label: "In your own words",
    maxLength: LIMITS.noteLength,
  }),
];
