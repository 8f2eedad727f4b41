// Chooses a list to learn, shows how far it is learnt, and starts its lesson.
import { BUILT_IN_DECKS, builtInDeck } from '../../../decks/built-in';
import { optionsText } from '../../../messages/flags';
import { cannotLearn, dueTodayLine } from '../../../messages/lesson';
import type { ListOptions } from '../../../records/list-source';
import type { Progress } from '../../../records/progress';
import { deckInfoOf, type DeckInfo } from '../../../records/setup';
import type { Message } from '../../message';
import { paragraphIn, stack } from '../../scene/lines';
import { hintBar, pageArea, title, titleBar } from '../../scene/page';
import { joinScenes, type Line, type Span } from '../../scene/scene';
import type { Binding, OpenScreen, Screen, Step } from '../../screen';
import { helpKey } from '../help';
import { arrowKeys, backKey, leaveFor, quitKey } from '../keys';
import { openBrowse } from '../lists/browse';
import { openPreview } from '../lists/preview';
import { chooseBeside, rowLine, type OptionRow } from '../option-rows';
import { progressScene } from './progress-view';

interface State {
  readonly decks: readonly DeckInfo[];
  readonly deck: DeckInfo;
  readonly options: ListOptions;
  readonly progress: Progress | null;
  readonly error: string | null;
}

const [WIDEST, TALLEST] = [130, 28];

const choose = (state: State, deck: DeckInfo): Step<State> => ({
  state: { ...state, deck, options: {}, progress: null, error: null },
  effects: [{ type: 'load-progress', key: deck.key }],
});

const deckRow = (state: State): OptionRow<State> => ({
  name: 'deck',
  label: 'List',
  options: state.decks.map((deck) => ({
    text: deck.name,
    chosen: deck.key === state.deck.key,
    step: choose(state, deck),
  })),
});

function update(state: State, message: Message): Step<State> {
  switch (message.type) {
    case 'shown':
      return choose(state, state.deck);
    case 'progress':
      return message.key === state.deck.key
        ? { state: { ...state, options: message.options, progress: message.progress } }
        : {};
    case 'deck-opened': {
      const { deck } = message;
      return choose(
        { ...state, decks: [deck, ...state.decks.filter(({ key }) => key !== deck.key)] },
        deck,
      );
    }
    case 'refused':
      return { state: { ...state, error: message.reason } };
    case 'select':
      return deckRow(state).options[message.index]?.step ?? {};
    default:
      return {};
  }
}

function advice({ progress, error }: State): Span {
  if (!progress || error) return { text: error ?? '', tone: 'bad' };
  const today = progress.unseen === progress.words.length ? 'A new list.' : dueTodayLine(progress);
  return { text: `${today} Press Enter for a lesson.`, tone: 'accent', target: { key: 'enter' } };
}

const editKey = ({ key }: DeckInfo): Binding<State> => ({
  keys: ['e'],
  hint: ['e', 'columns'],
  run: () => ({ open: openPreview(key) }),
});

const learn: Screen<State> = {
  name: 'learn',
  update,

  keys: (state, context) => [
    arrowKeys((right, down) => chooseBeside(deckRow(state), right + down)),
    {
      keys: ['enter', ' '],
      hint: ['enter', 'lesson'],
      run: () =>
        leaveFor(
          state,
          { type: 'start-lesson', key: state.deck.key, options: context.lessonOptions },
          context,
        ),
    },
    {
      keys: ['z'],
      hint: ['z', 'quiz only'],
      run: () =>
        leaveFor(
          state,
          {
            type: 'start-lesson',
            key: state.deck.key,
            options: { ...context.lessonOptions, quiz: true },
          },
          context,
        ),
    },
    { keys: ['o'], hint: ['o', 'open a list'], run: () => ({ open: openBrowse() }) },
    ...(builtInDeck(state.deck.key) ? [] : [editKey(state.deck)]),
    backKey('w'),
    helpKey,
    quitKey,
  ],

  view(state, context) {
    const { window, glyphs } = context;
    const area = pageArea(window, WIDEST, TALLEST);
    const used = optionsText(state.options);
    const lines: Line[] = [
      rowLine(deckRow(state), true, area.width, glyphs),
      ...paragraphIn(
        { text: used && `It is read with ${used}.`, tone: 'quiet' },
        { ...area, height: 1 },
        glyphs.cut,
      ),
      ...paragraphIn(advice(state), { width: area.width, height: 3 }, glyphs.cut),
      [],
    ];
    const rest = { ...area, y: area.y + lines.length, height: area.height - lines.length };
    return joinScenes(
      state.progress ? progressScene(state.progress, rest, context) : { labels: [] },
      {
        labels: [
          ...titleBar(context, title('Learn words', [], glyphs)),
          ...stack(lines, area),
          ...hintBar(learn.keys(state, context), window),
        ],
      },
    );
  },
};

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
  const state: State = { decks, deck, options: {}, progress: null, error: null };
  return { screen: learn, state };
}
