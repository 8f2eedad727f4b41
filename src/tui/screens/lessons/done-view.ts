// The end of a lesson: how it went, what was missed, and what to do next.
import {
  lessonDoneLine,
  nextDueLine,
  nothingDueLine,
  otherWayLines,
  wordLine,
} from '../../../messages/lesson';
import { SINGLE } from '../../../modes/single';
import { ALONE } from '../../../records/seating';
import {
  dueNow,
  metToday,
  NEW_WORDS_A_DAY,
  type LessonOptions,
  type Progress,
} from '../../../records/progress';
import { withCards, type Choices } from '../../../records/setup';
import { button, buttons, mainButton } from '../../kit/buttons';
import { unhinted } from '../../kit/keys';
import { gap, optional } from '../../kit/layout';
import { pager } from '../../kit/pager';
import type { Part, Parts } from '../../kit/part';
import { text } from '../../kit/text';
import { paragraph } from '../../scene/lines';
import { present, type Context, type Step } from '../../screen';
import { openLearn } from './learn';
import type { State } from './state';

const FREE_GAME_CARDS = 12;

function nextSteps({ deck, options }: State, progress: Progress, context: Context): Part {
  const { practice } = present(context.lesson);
  const { write, reverse } = options;
  const next = (key: string, name: string, hint: string, step: Step<never>) => ({
    ...button(key, name, () => step),
    hint: [key, hint] as const,
  });
  const start = (change: Partial<LessonOptions>): Step<never> => ({
    effects: [
      {
        type: 'start-lesson',
        key: deck.key,
        options: { ...options, orPractice: false, ...change },
      },
    ],
  });
  const cards = Math.min(FREE_GAME_CARDS, deck.cards);
  const choices: Choices = { ...withCards(context.choices, cards), deck, seating: ALONE };
  const newWords = metToday(progress) + NEW_WORDS_A_DAY;
  const isDue = !practice && dueNow(progress) > 0;
  return buttons([
    unhinted(
      mainButton(isDue || practice ? 'Next round' : 'Practise', () =>
        start(isDue ? {} : { practice: true }),
      ),
    ),
    progress.unseen > 0 && !practice && next('m', 'More new words', 'more', start({ newWords })),
    next('s', 'See progress', 'progress', {
      close: true,
      open: openLearn([deck], deck),
      // So that the page shows the direction that was just asked.
      effects: [{ type: 'change-style', key: deck.key, change: { write, reverse } }],
    }),
    next('g', 'Free game', 'game', {
      effects: [{ type: 'start', mode: SINGLE, choices, remember: false }],
    }),
  ]);
}

export function doneParts(state: State, context: Context): Parts {
  if (!state.summary) return [];
  const lesson = present(context.lesson);
  const { total, missed, practice } = lesson;
  const { progress, unsaved } = state.summary;
  const words = pager(
    (width) => missed.flatMap((word) => paragraph({ text: wordLine(word) }, width)),
    'centre',
  );
  return [
    text(
      total > 0 ? lessonDoneLine(lesson) : nothingDueLine(progress),
      missed.length < total ? 'good' : 'strong',
    ),
    gap(),
    missed.length > 0 && [optional('late', text('Missed', 'quiet'), words), gap()],
    !practice &&
      optional('last', text(nextDueLine(progress, unsaved) ?? '', unsaved ? 'bad' : 'quiet')),
    optional('last', text(otherWayLines(progress).join(), 'quiet')),
    gap(),
    nextSteps(state, progress, context),
  ];
}
