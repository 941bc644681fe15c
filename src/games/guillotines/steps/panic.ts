import { required } from "../../../engine/result.ts";
import {
  type Choice,
  choice,
  finished,
  oneOf,
  type Step,
} from "../../../engine/steps.ts";
import { listOf } from "../../../engine/text.ts";
import { type Asset, categoryName, categoryOf } from "../content/assets.ts";
import type { Move } from "../moves.ts";
import type { Proposal } from "../phase.ts";
import {
  consentLacking,
  everySacrifice,
  mayDictate,
  type Panic,
  unansweredBy,
} from "../rules/panic.ts";
import { ownOf, phaseOf, selfOf, unrevealedRole, type View } from "../view.ts";
import { assetNames } from "../wording/names.ts";
import { noDealText, PANIC_GROUPS } from "../wording/panic.ts";
import { pickAsset } from "./choices.ts";

function sacrificeStep(
  view: View,
  ways: readonly Asset[][],
  end: (assets: Asset[]) => Step<Move>,
  depth = 0,
): Step<Move> {
  const options = [...new Set(ways.flatMap((way) => way[depth] ?? []))];
  const [first] = options;
  if (first === undefined) return end(required(ways[0], "sacrifice"));
  return pickAsset(
    view,
    `Which **${categoryName(categoryOf(first))}** Asset goes?`,
    options,
    (asset) =>
      sacrificeStep(
        view,
        ways.filter((way) => way[depth] === asset),
        end,
        depth + 1,
      ),
  );
}

/** A proposal can be replaced while it is being read, so accepting is confirmed against its Assets. */
function answerChoice(
  view: View,
  proposal: Proposal,
  accept: boolean,
): Choice<Move> {
  const { number, assets } = proposal;
  const group = accept ? PANIC_GROUPS.accept : PANIC_GROUPS.decline;
  const label = `${group.label} proposal ${number}`;
  const own = assets.filter((asset) => selfOf(view).assets.includes(asset));
  const when =
    consentLacking(view, proposal).length === 1 ? "at once" : "if all accept";
  const end = finished<Move>(
    { type: "answerProposal", number, accept },
    `${label}: ${assetNames(view.box, assets)}`,
    {
      preview: [
        accept
          ? `You lose **${assetNames(view.box, own)}** ${when}.`
          : `You keep **${assetNames(view.box, own)}**.`,
      ],
      caveat: `you ${accept ? "lose" : "keep"} ${own.length}`,
      confirm: accept,
      always: [accept ? "any" : "spare"],
    },
  );
  return choice(`${group.id}${number}`, label, () => end, {
    group,
    detail: assetNames(view.box, assets),
  });
}

function proposalChoices(view: View, panic: Panic): Choice<Move>[] {
  const choices: Choice<Move>[] = [];
  const group = PANIC_GROUPS.propose;
  const possible = everySacrifice(view, panic, panic.walkedAway);
  if (possible.length > 0) {
    const end = (assets: Asset[]): Step<Move> =>
      finished(
        { type: "propose", assets },
        `Propose sacrificing ${assetNames(view.box, assets)}`,
        {
          preview: ["You accept it too, and it replaces any other of yours."],
          caveat: "you accept it",
          confirm: true,
        },
      );
    choices.push(
      choice("propose", "Propose", () => sacrificeStep(view, possible, end), {
        group,
        tone: "primary",
      }),
    );
  }
  if (unrevealedRole(view) !== "powerBroker") return choices;
  const spread = everySacrifice(view, panic).filter((assets) =>
    mayDictate(view, assets),
  );
  if (spread.length > 0) {
    const end = (assets: Asset[]): Step<Move> =>
      finished(
        { type: "dictate", assets },
        `Dictate sacrificing ${assetNames(view.box, assets)}`,
        {
          preview: ["This reveals your Power Broker. Nobody gets a say."],
          caveat: "Role revealed",
          confirm: true,
        },
      );
    choices.push(
      choice("dictate", "Dictate", () => sacrificeStep(view, spread, end), {
        group,
        emoji: "🎭",
      }),
    );
  }
  return choices;
}

export function panicStep(view: View): Step<Move> {
  const panic = phaseOf(view, "panic");
  const { seat } = ownOf(view);
  const choices = [
    ...proposalChoices(view, panic),
    ...panic.proposals
      .filter((open) => consentLacking(view, open).includes(seat))
      .map((open) => answerChoice(view, open, true)),
    ...unansweredBy(view, panic, seat).map((open) =>
      answerChoice(view, open, false),
    ),
  ];
  if (!panic.done.includes(seat)) {
    const end = finished<Move>({ type: "done" }, "Say you are done proposing", {
      always: ["spare"],
    });
    choices.push(
      choice("done", "Done", () => end, { group: PANIC_GROUPS.done }),
    );
  }
  const leaving = finished<Move>(
    { type: "walkAway" },
    "Walk away from the Panic! talks",
    {
      preview: [
        "There is no coming back, and no proposal may name your Assets.",
      ],
      caveat: "no coming back",
      confirm: true,
      always: ["walk"],
    },
  );
  choices.push(
    choice("walk", "Walk away", () => leaving, {
      group: PANIC_GROUPS.walkAway,
      tone: "danger",
    }),
  );
  const categories = listOf(panic.categories.map(categoryName));
  return oneOf(
    noDealText(view, panic) ??
      `Give up one each of **${categories}** to send Rebels home.`,
    choices,
  );
}
