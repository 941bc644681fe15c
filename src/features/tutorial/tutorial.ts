import {
  LINE_HEIGHT,
  pictureHeight,
  roomAbove,
  textHeight,
} from "../../discord/render/height.ts";
import {
  type Button,
  button,
  type Reply,
  type Screen,
} from "../../discord/render/screen.ts";
import { choiceOption } from "../../discord/routing/command-options.ts";
import type { Context } from "../../discord/routing/context.ts";
import type { Args, StepArgs } from "../../discord/routing/custom-id.ts";
import type { FeatureParts } from "../../discord/routing/feature.ts";
import {
  command,
  control,
  controlWithModal,
  type Feature,
} from "../../discord/routing/feature.ts";
import type { Game } from "../../engine/game.ts";
import { type Debrief, LEARNER } from "../../engine/lessons.ts";
import type { Picture } from "../../engine/picture.ts";
import { refuse } from "../../engine/result.ts";
import type { Text } from "../../engine/text.ts";
import { answerDealsForComputers } from "../../tables/actions/computer-answers.ts";
import type { Change } from "../../tables/model/change.ts";
import { warningsFor } from "../../tables/model/deal-words.ts";
import { checkTyped } from "../../tables/model/own-words.ts";
import { namesAt, viewOf } from "../../tables/model/seats.ts";
import { ANY_GAME } from "../screens/buttons.ts";
import {
  newDraft,
  sendDraft,
  unpackDraft,
} from "../screens/deal-form/draft.ts";
import type { FormState } from "../screens/deal-form/form.ts";
import {
  afterInput,
  dealForm,
  OWN_WORDS_MODAL,
} from "../screens/deal-form/form.ts";
import {
  AMOUNT_MODAL,
  type Cursor,
  cursorAfter,
  cursorAt,
  isConfirmed,
} from "../screens/panel/cursor.ts";
import { panel } from "../screens/panel/panel.ts";
import { stepControls } from "../screens/panel/step-controls.ts";
import { tutorialIds } from "./ids.ts";
import {
  debriefOfDeal,
  isFormExercise,
  type Practice,
  practiceOf,
  storyOfPractice,
  tableFor,
} from "./practice.ts";

// A lesson keeps nothing in memory: a button names its exercise, which is set up afresh at each tap.

type Lesson = NonNullable<Game["lessons"]>[number];

/** An exercise of a lesson, counted from 0. */
interface Place {
  readonly game: Game;
  readonly lesson: Lesson;
  readonly index: number;
}

function lessonsButton(game: Game): Button {
  return button("Lessons", tutorialIds.tutorial(game.id, "list"));
}

function subjectOf({ lesson, index }: Place): string {
  return `${lesson.id}~${index}`;
}

function placeOf(game: Game, subject: string | undefined): Place | null {
  const [lessonId, number] = subject?.split("~") ?? [];
  const lesson = game.lessons?.find(({ id }) => id === lessonId);
  const index = Number(number);
  return lesson?.exercises[index] ? { game, lesson, index } : null;
}

function openButton(label: Text, place: Place, tone?: "primary"): Button {
  const id = tutorialIds.lesson(place.game.id, subjectOf(place), "see", 0, "");
  return button(label, id, tone);
}

function lessonsScreen(game: Game): Screen {
  return {
    embeds: [
      {
        title: game.name,
        lines: ["🎓 Pick a lesson. Only you see it."],
        colour: game.colour,
      },
    ],
    rows: (game.lessons ?? []).map((lesson) => [
      openButton(lesson.title, { game, lesson, index: 0 }),
    ]),
  };
}

/** So that /tutorial comes back here, as Discord does not keep private messages for long. */
async function bookmark(context: Context, place: Place): Promise<void> {
  const { lessons } = await context.caller.profile();
  if (lessons[place.game.id] === subjectOf(place)) return;
  await context.caller.updateProfile({
    lessons: { ...lessons, [place.game.id]: subjectOf(place) },
  });
}

function completion({ game, lesson }: Place): {
  text: Text;
  buttons: Button[];
} {
  const lessons = game.lessons ?? [];
  const next = lessons[lessons.indexOf(lesson) + 1];
  const what = lesson === lessons[0] ? "Tutorial" : "Lesson";
  return {
    text: `🎓 **${what} complete.** /game new opens a real table.`,
    buttons: next
      ? [
          openButton(next.title, { game, lesson: next, index: 0 }, "primary"),
          lessonsButton(game),
        ]
      : [lessonsButton(game)],
  };
}

/** What came of a choice, under the table as everybody would see it, if there is room for that. */
function resultScreen(
  place: Place,
  change: Change,
  { text, poor }: Debrief,
  textMode: boolean,
): Screen {
  const { game, lesson, index } = place;
  const end = index === lesson.exercises.length - 1 ? completion(place) : null;
  const onward = end?.buttons ?? [
    openButton(
      poor ? "Go on anyway" : "Next",
      { ...place, index: index + 1 },
      poor ? undefined : "primary",
    ),
  ];
  const rows = [
    [...(poor ? [openButton("Try again", place, "primary")] : []), ...onward],
  ];
  const story = storyOfPractice(change);
  const isWon = game.rules
    .outcome(viewOf(change, null))
    ?.winners.includes(LEARNER);
  const lines = [
    // The picture of a win is worth more than the move that led to it.
    ...(isWon ? story.slice(-1) : story),
    `${poor ? "⚠️" : "🎓"} **${text}**`,
    ...(end && !poor ? [end.text] : []),
  ];
  const { pictures } = game;
  if (textMode || !pictures) return { embeds: [{ lines }], rows };
  const room =
    roomAbove(rows) - LINE_HEIGHT - textHeight(lines, namesAt(change.table));
  const picture = (): Picture | null =>
    [
      pictures.table(viewOf(change, null)),
      pictures.hand(viewOf(change, LEARNER), undefined),
    ].find((each) => pictureHeight(each) <= room) ?? null;
  return { rows, illustrated: { picture, embeds: () => [{}, { lines }] } };
}

function headingOf({ lesson, index }: Place, idea: Text): Text {
  return `🎓 ${index + 1}/${lesson.exercises.length} **${idea}**`;
}

/** The real panel, with the lesson's idea above the question. */
function exerciseScreen(
  context: Context,
  place: Place,
  { change, decision }: Practice,
  cursor: Cursor<unknown>,
  extras: {
    warnings: readonly Text[];
    refusal: Text | undefined;
    textMode: boolean;
  },
): Screen {
  const { game, lesson, index } = place;
  const { lines, rows, navigation } = stepControls(context, cursor, [
    tutorialIds.lesson,
    game.id,
    subjectOf(place),
  ]);
  const begun = cursor.picks.length > 0;
  const exercise = lesson.exercises[index];
  const idea = begun ? exercise?.next : exercise?.idea;
  const taught = idea ? [headingOf(place, idea)] : [];
  const notice =
    !begun && decision?.urgency === "offered" ? [decision.notice] : [];
  return panel(context, change, LEARNER, {
    ...extras,
    news: [],
    instead: {
      lines: [...taught, ...notice, ...lines, ...extras.warnings],
      rows: [
        ...rows,
        begun ? navigation : [...navigation, lessonsButton(game)],
      ],
      ...(decision && { decision }),
    },
  });
}

const CHANGED = refuse(
  "That lesson has changed since. /tutorial takes it up again.",
);

/** Sets up the exercise that a button names. */
async function setUp(context: Context, gameId: string, subject: string) {
  const game = context.services.games.find(({ id }) => id === gameId);
  const place = game && placeOf(game, subject);
  const exercise = place?.lesson.exercises[place.index];
  if (!place || !exercise) return null;
  const change = tableFor(
    place.game,
    place.lesson,
    exercise,
    await context.caller.person(),
  );
  context.reply.about = change;
  const { textMode } = await context.caller.profile();
  return { place, exercise, change, textMode };
}

/** The real deal form, with the lesson's idea above it. With nothing `packed` it is blank. */
async function takeFormStep(
  context: Context,
  [gameId, subject, input, packed]: Args<typeof tutorialIds.lessonDeal>,
  values: readonly string[],
): Promise<Reply> {
  const found = await setUp(context, gameId, subject);
  if (!found || !isFormExercise(found.exercise)) return CHANGED;
  const { place, exercise, change, textMode } = found;
  const show = (state: FormState): Screen =>
    dealForm(context, change, LEARNER, state, {
      link: (...control) => tutorialIds.lessonDeal(gameId, subject, ...control),
      exit: lessonsButton(place.game),
      heading: headingOf(place, exercise.idea),
    });
  if (packed === "") {
    await bookmark(context, place);
    return show({
      draft: { ...newDraft(change.table, LEARNER, ""), to: exercise.rival },
    });
  }
  const short = checkTyped(values);
  const draft = short.ok ? await unpackDraft(context, packed) : short;
  if (!draft.ok) return draft;
  if (input !== "open" && input !== "secret")
    return show(afterInput(change, LEARNER, draft.value, input, values));

  const sent = sendDraft(change, LEARNER, {
    ...draft.value,
    secret: input === "secret",
  });
  if (!sent.ok)
    return show({ draft: draft.value, notice: `🚫 ${sent.reason}` });
  answerDealsForComputers(change);
  const debrief = debriefOfDeal(change, exercise);
  if (!debrief.poor)
    await bookmark(context, { ...place, index: place.index + 1 });
  return resultScreen(place, change, debrief, textMode);
}

async function takeLessonStep(
  context: Context,
  args: StepArgs,
  values: readonly string[],
): Promise<Reply> {
  const [gameId, subject, input, , packed] = args;
  const found = await setUp(context, gameId, subject);
  if (!found) return CHANGED;
  const { place, exercise, change, textMode } = found;
  if (isFormExercise(exercise))
    return takeFormStep(context, [gameId, subject, "who", ""], []);
  const picks = await context.reply.picks.unpack(packed);
  if (!picks.ok) return picks;
  const practice = practiceOf(change, exercise);
  const { first, decision } = practice;

  const reached = cursorAfter(first, args, picks.value, values);
  const cursor = reached.ok ? reached : cursorAt(first, picks.value, "look");
  if (!cursor.ok) return cursor;
  const { step } = cursor.value;
  const warnings =
    step.kind === "finished" && decision && input !== "ok"
      ? warningsFor(change, LEARNER, step.result)
      : [];
  if (
    step.kind !== "finished" ||
    !isConfirmed(cursor.value) ||
    warnings.length > 0
  ) {
    await bookmark(context, place);
    const refusal = reached.ok ? undefined : reached.reason;
    return exerciseScreen(context, place, practice, cursor.value, {
      warnings,
      refusal,
      textMode,
    });
  }

  const debrief = practice.play(step.result);
  const next = { ...place, index: place.index + 1 };
  if (!debrief)
    return takeLessonStep(context, [gameId, subjectOf(next), "see", 0, ""], []);
  if (!debrief.poor) await bookmark(context, next);
  return resultScreen(place, change, debrief, textMode);
}

/** Goes on from where they left off. After the end of a lesson, it lists them all. */
async function openTutorial(
  context: Context,
  gameId: string,
  how: Args<typeof tutorialIds.tutorial>[1],
): Promise<Reply> {
  const taught = context.services.games.filter(
    ({ lessons }) => lessons?.length,
  );
  const game = taught.find(({ id }) => id === gameId);
  const first = game?.lessons?.[0];
  if (!game || !first)
    return {
      text: "🎓 Learn a game by playing it, in about five minutes. Only you see it.",
      rows: taught.map(({ id, name }) => [
        button(name, tutorialIds.tutorial(id, "resume"), "primary"),
      ]),
    };
  const { lessons } = await context.caller.profile();
  const subject =
    lessons[game.id] ?? subjectOf({ game, lesson: first, index: 0 });
  return how === "resume" && placeOf(game, subject)
    ? takeLessonStep(context, [game.id, subject, "see", 0, ""], [])
    : lessonsScreen(game);
}

export function tutorial({ games }: FeatureParts): Feature {
  const choices = games.flatMap(({ id, name, lessons }) =>
    lessons?.length ? { name, value: id } : [],
  );
  return [
    command({
      path: "tutorial",
      description: "Learn a game by playing it, alone and in private",
      heading: "Learn",
      anywhere: true,
      options: {
        game: choiceOption("Which game", choices),
      },
      run: (context, { game = ANY_GAME }) =>
        openTutorial(context, game, "resume"),
    }),
    control(tutorialIds.tutorial, (context, [gameId, how]) =>
      openTutorial(context, gameId, how),
    ),
    controlWithModal(tutorialIds.lessonDeal, takeFormStep, OWN_WORDS_MODAL),
    controlWithModal(tutorialIds.lesson, takeLessonStep, AMOUNT_MODAL),
  ];
}
