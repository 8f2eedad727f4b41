// What can follow a lesson. The first of these is what Enter does.
import { dueNow, metToday, NEW_WORDS_A_DAY, type LessonOptions } from '../../../records/progress';
import { withCards, type Choices } from '../../../records/setup';
import { present, type Binding, type Context, type Step } from '../../screen';
import { openLearn } from './learn';
import type { State } from './state';

const FREE_GAME_CARDS = 12;

export interface NextStep extends Binding<State> {
  readonly button: string;
}

export function doneKeys({ deck, options, summary }: State, context: Context): NextStep[] {
  if (!summary) return [];
  const { progress } = summary;
  const { practice } = present(context.lesson);
  const { write, reverse } = options;
  const next = (key: string, button: string, hint: string | null, step: Step<State>): NextStep => ({
    keys: [key],
    button,
    hint: hint === null ? undefined : [key, hint],
    help: [key, button.toLowerCase()],
    run: () => step,
  });
  const start = (change: Partial<LessonOptions>): Step<State> => ({
    effects: [
      {
        type: 'start-lesson',
        key: deck.key,
        options: { ...options, orPractice: false, ...change },
      },
    ],
  });
  const cards = Math.min(FREE_GAME_CARDS, deck.cards);
  const choices: Choices = { ...withCards(context.choices, cards), deck, seats: 1, reveal: 'each' };
  const newWords = metToday(progress) + NEW_WORDS_A_DAY;
  const first =
    !practice && dueNow(progress) > 0
      ? next('enter', 'Next round', null, start({}))
      : next('enter', practice ? 'Next round' : 'Practise', null, start({ practice: true }));
  return [
    first,
    ...(progress.unseen > 0 && !practice
      ? [next('m', 'More new words', 'more', start({ newWords }))]
      : []),
    next('s', 'See progress', 'progress', {
      close: true,
      open: openLearn([deck], deck),
      // So that the page shows the direction that was just asked.
      effects: [{ type: 'change-style', key: deck.key, change: { write, reverse } }],
    }),
    next('g', 'Free game', 'game', { effects: [{ type: 'start', choices, remember: false }] }),
  ];
}
