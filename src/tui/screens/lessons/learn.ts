// Chooses a list to learn, shows how far it is learnt, and starts its lesson.
import { BUILT_IN_DECKS, builtInDeck } from '../../../decks/built-in';
import { optionsText } from '../../../messages/flags';
import {
  cannotLearn,
  lessonAheadLine,
  missesText,
  otherWayLines,
  wordLine,
} from '../../../messages/lesson';
import type { ListOptions } from '../../../records/list-source';
import { hasLesson, USUAL_STYLE, type LessonStyle, type Progress } from '../../../records/progress';
import { deckInfoOf, type DeckInfo } from '../../../records/setup';
import { buttons, mainButton } from '../../kit/buttons';
import { choice, form, type Row } from '../../kit/form';
import { backKey, hinted, unhinted } from '../../kit/keys';
import { blankLine, gap, narrow, optional, rows } from '../../kit/layout';
import { optionsOf } from '../../kit/options';
import { page } from '../../kit/page';
import { lines, text } from '../../kit/text';
import type { Message } from '../../message';
import {
  ask,
  type Context,
  type OpenScreen,
  type Screen,
  type Step,
  type View,
} from '../../screen';
import { leaveFor } from '../leaving';
import { openBrowse } from '../lists/browse';
import { openPreview } from '../lists/preview';
import { LESSON_HELP } from './help';
import { progressPanels, standingLines } from './progress-view';

interface State {
  readonly decks: readonly DeckInfo[];
  readonly deck: DeckInfo;
  readonly options: ListOptions;
  readonly style: LessonStyle;
  readonly progress: Progress | null;
  /** Why the list cannot be learnt. */
  readonly objection: string | null;
}

const HOW_TO_FILL = 'After a lesson, your hardest words and what falls due show here.';

const choose = (state: State, deck: DeckInfo): Step<State> => ({
  state: { ...state, deck, options: {}, progress: null, objection: null },
  effects: [ask('style', deck.key)],
});

function choices(state: State): Row<State>[] {
  const { decks, deck, style, progress } = state;
  const styles = (name: keyof LessonStyle, off: string, on: string) =>
    optionsOf({ [off]: false, [on]: true }, style[name], (value) => ({
      effects: [
        { type: 'change-style', key: deck.key, change: { [name]: value } },
        ask('style', deck.key),
      ],
    }));
  const lists = decks.map((other) => ({
    text: other.name,
    chosen: other.key === deck.key,
    step: choose(state, other),
  }));
  const example = progress?.words[0]?.front;
  return [
    choice('List', lists),
    choice('Answer', styles('write', 'choose', 'write')),
    {
      ...choice('Direction', styles('reverse', 'forward', 'reverse')),
      note: example && `(asks "${example}")`,
    },
    choice('Words', styles('practice', 'due and new', 'practice')),
  ];
}

function update(state: State, message: Message): Step<State> {
  switch (message.type) {
    case 'shown':
      return choose(state, state.deck);
    case 'style': {
      const { about: deck, value: style } = message;
      const progress = style.reverse === state.style.reverse ? state.progress : null;
      return {
        state: { ...state, style, progress },
        effects: progress ? [] : [ask('progress', { deck, reverse: style.reverse })],
      };
    }
    case 'progress': {
      const { about, value: read } = message;
      if (about.deck !== state.deck.key || about.reverse !== state.style.reverse) return {};
      return { state: read.ok ? { ...state, ...read.value } : { ...state, objection: read.error } };
    }
    case 'deck-opened': {
      const { deck } = message;
      return choose(
        { ...state, decks: [deck, ...state.decks.filter(({ key }) => key !== deck.key)] },
        deck,
      );
    }
    default:
      return {};
  }
}

function advice(progress: Progress, { practice }: LessonStyle, newWords: number | null): string {
  const ahead = practice ? 'Practice moves no dates.' : lessonAheadLine(progress, newWords);
  return [ahead, ...otherWayLines(progress)].join(' ');
}

function view(state: State, context: Context): View<State> {
  const { deck, style, progress, objection } = state;
  const { lessonOptions, capabilities } = context;
  const start = (quiz: boolean) => {
    const options = { ...lessonOptions, ...style, quiz, orPractice: true };
    return leaveFor({ type: 'start-lesson', key: deck.key, options }, context);
  };
  const hasMore = !progress || hasLesson(progress, lessonOptions.newWords);
  const action = style.practice || !hasMore ? 'Practise' : 'Start the lesson';
  const keys = [
    hinted('z', 'quiz', () => start(true), 'only questions, no game'),
    hinted('o', 'open', () => ({ open: openBrowse() }), 'open a list'),
    !builtInDeck(deck.key) &&
      hinted(
        'e',
        'columns',
        () => ({ open: openPreview(deck.key) }),
        'change how the list is read',
      ),
  ];
  const hardest = (progress?.hardest ?? []).map((word) => ({
    text: `${wordLine([word.front, word.back])} (${missesText(word)})`,
  }));
  const used = optionsText(state.options, capabilities.platform);
  const panels = progress && progressPanels(progress, context);

  return page(
    context,
    {
      title: 'Learn words',
      widest: 150,
      keys,
      back: backKey('w'),
      help: LESSON_HELP,
      whole: ['v', hardest],
    },
    narrow(64, rows(form(choices(state), 'tight'))),
    used && optional('last', text(`It is read with ${used}; e changes that.`, 'quiet')),
    gap(),
    progress && [
      optional(
        'late',
        lines((width) => standingLines(progress, width, context)),
      ),
      gap(),
      text(advice(progress, style, lessonOptions.newWords), 'strong'),
    ],
    objection
      ? text(objection, 'bad')
      : [blankLine(), buttons([unhinted(mainButton(action, () => start(lessonOptions.quiz)))])],
    progress && [gap('early'), optional('earlier', panels ?? text(HOW_TO_FILL, 'quiet'))],
  );
}

const learn: Screen<State> = { name: 'learn', update, view };

/** It starts on `wanted` if that is one of the lists, or a built-in deck with something to learn. */
export function openLearn(lists: readonly DeckInfo[], wanted: DeckInfo): OpenScreen {
  const builtIn = BUILT_IN_DECKS.filter((deck) => cannotLearn(deck) === null)
    .map((deck) => deckInfoOf(deck))
    .toSorted((a, b) => a.name.localeCompare(b.name));
  const decks = [
    ...lists.filter(({ key, moved }) => !moved && !builtIn.some((deck) => deck.key === key)),
    ...builtIn,
  ];
  const deck = decks.find(({ key }) => key === wanted.key) ?? decks[0] ?? wanted;
  const state: State = {
    decks,
    deck,
    options: {},
    style: USUAL_STYLE,
    progress: null,
    objection: null,
  };
  return { screen: learn, state };
}
