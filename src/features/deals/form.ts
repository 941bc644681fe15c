import { type Button, button, menu } from "../../discord/render/screen.ts";
import type { Context } from "../../discord/routing/context.ts";
import type { Args } from "../../discord/routing/custom-id.ts";
import { ok, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import { nameOf, type Text } from "../../engine/text.ts";
import { everyWalk } from "../../engine/walk.ts";
import {
  counterOffer,
  dealFrom,
  makeOffer,
  mayOffer,
  mayQuote,
} from "../../tables/actions/offers.ts";
import type { Change } from "../../tables/model/change.ts";
import type { Deal } from "../../tables/model/deal.ts";
import { describeDeal } from "../../tables/model/deal-words.ts";
import { isInOwnWords } from "../../tables/model/own-words.ts";
import {
  isAbout,
  nextDealId,
  rivalsOf,
  termsBetween,
} from "../../tables/model/promises.ts";
import { questionsFor } from "../../tables/model/questions.ts";
import type { LoadedTable } from "../../tables/model/seats.ts";
import { inline } from "../../tables/runtime/pick-packer.ts";
import { playIds } from "../play/ids.ts";
import type { ScreenMaker } from "../screens/panel/seat-screen.ts";
import { type Draft, packDraft } from "./draft.ts";
import { dealIds } from "./ids.ts";
import { type Afterword, listAfter } from "./list.ts";
import { type SideName, termMenu } from "./term-menu.ts";

export const WHOLE_TABLE = "table";

type Link = (input: Args<typeof dealIds.draft>[2]) => string;

interface FormState {
  readonly notice?: Text | undefined;
  /** The topic at which a menu of terms stands open. */
  readonly topics?: Partial<Record<SideName, Text>>;
}

function dealOf(draft: Draft, seat: Seat, id: string): Deal {
  return dealFrom(seat, { ...draft, to: draft.to ?? null }, id, draft.note);
}

/** Without any term that the position, or the choice of rival, has ruled out. */
function withPossibleTerms(
  loaded: LoadedTable,
  seat: Seat,
  draft: Draft,
): Draft {
  const possible = termsBetween(loaded, seat, draft.to ?? null);
  const kept = (side: SideName): string | null => {
    const code = draft[side];
    return code && (isInOwnWords(code) || possible[side].includes(code))
      ? code
      : null;
  };
  return { ...draft, gives: kept("gives"), wants: kept("wants") };
}

/** The offer as it would be posted. */
function preview(loaded: LoadedTable, seat: Seat, draft: Draft): Text[] {
  const { to, gives, wants, note, quote, counterTo } = draft;
  const isEmpty = gives === null && wants === null && note === null;
  const deal = { ...dealOf(draft, seat, ""), agreed: false };
  const words = isEmpty
    ? ["Pick what you give, what you want, or both.", quote?.text ?? []].flat()
    : [describeDeal(loaded, { ...deal, isCounter: counterTo !== null })];
  if (!quote?.backroomId) return words;
  const mayBeQuoted =
    to === undefined || mayQuote(loaded.table, { to, quote, secret: true });
  return [
    ...words,
    mayBeQuoted
      ? "Sent openly, it leaves out that line."
      : "That line stays in the back room: it will be left out.",
  ];
}

function sendButtons({ to, secret }: Draft, link: Link): Button[] {
  if (to === null)
    return [button(secret ? "Send openly" : "Send", link("open"), "success")];
  return secret
    ? [
        button("Send", link("secret"), "success", "🤫"),
        button("Send openly", link("open")),
      ]
    : [
        button("Send", link("open"), "success"),
        button("Send secretly", link("secret"), "plain", "🤫"),
      ];
}

/** One private message with three menus (who, give, want) and Send. */
export function dealForm(
  context: Context,
  loaded: LoadedTable,
  seat: Seat,
  given: Draft,
  { notice, topics = {} }: FormState = {},
): Result<ScreenMaker> {
  const { table } = loaded;
  const allowed = mayOffer(table, seat);
  if (!allowed.ok) return allowed;
  const draft = withPossibleTerms(loaded, seat, given);
  const lostTerm = draft.gives !== given.gives || draft.wants !== given.wants;
  const packed = packDraft(context, draft);
  // It names the id that the offer will have, so that a doubled click makes one.
  const link: Link = (input) =>
    dealIds.draft(table.id, nextDealId(table, seat), input, packed);
  const { to = null, secret, counterTo } = draft;
  const parties = [...rivalsOf(table, seat), null].map((each) => ({
    value: String(each ?? WHOLE_TABLE),
    label: each === null ? "The whole table" : nameOf(each),
    selected: each === draft.to,
  }));
  const terms = (side: SideName) =>
    termMenu(
      loaded,
      { side, from: seat, to },
      link(side),
      draft[side],
      topics[side],
    );
  const kind = counterTo === null ? "offer" : "counter";
  return ok(() => ({
    embeds: [
      {
        title:
          secret && draft.to !== null ? `A secret ${kind}` : `Your ${kind}`,
        lines: [
          ...preview(loaded, seat, draft),
          ...(lostTerm ? ["⚠️ I took out a term that no longer fits."] : []),
          ...(notice ? [notice] : []),
        ],
      },
    ],
    rows: [
      menu("Who is it for?", link("who"), counterTo === null ? parties : []),
      terms("gives"),
      terms("wants"),
      sendButtons(draft, link),
      [
        button("In my own words…", link("ask")),
        button("All deals", dealIds.deals(table.id)),
      ],
    ],
  }));
}

/** A secret offer stops nobody's orders, or who is awaited would betray it. Its maker can ask for a hold. */
function holdFor(loaded: LoadedTable, deal: Deal): Afterword | undefined {
  const { table, game } = loaded;
  if (!deal.secret || deal.agreed || !table.deals.includes(deal)) return;
  const hold = questionsFor(loaded, deal.from).find(
    ({ decision }) =>
      decision.urgency === "optional" &&
      decision.holds !== undefined &&
      isAbout(game, deal, decision.holds),
  );
  const [walk] = hold ? everyWalk(hold.firstStep()) : [];
  if (!hold || !walk) return;
  return {
    text: "Nothing waits for a secret offer. A hold gives them time, and the table sees only that you asked for one.",
    button: button(
      hold.decision.title,
      playIds.move(table.id, hold.id, "ok", 0, inline(walk.picks)),
      "primary",
    ),
  };
}

export function sendDraft(
  change: Change,
  seat: Seat,
  draft: Draft,
  id: string = nextDealId(change.table, seat),
): Result<ScreenMaker> {
  if (draft.to === undefined) return refuse("Choose who it is for.");
  const deal = dealOf(draft, seat, id);
  const made =
    draft.counterTo === null
      ? makeOffer(change, deal)
      : counterOffer(change, draft.counterTo, deal);
  return listAfter(change, seat, made, () => holdFor(change, deal));
}
