// Chooses a list to learn, shows how far it is learnt, and starts its lesson.
import { BUILT_IN_DECKS, builtInDeck } from '../../../decks/built-in';
import { optionsText } from '../../../messages/flags';
import { cannotLearn, dueTodayLine, missesText, wordLine } from '../../../messages/lesson';
import type { ListOptions } from '../../../records/list-source';
import type { Progress } from '../../../records/progress';
import { deckInfoOf, type DeckInfo } from '../../../records/setup';
import type { Message } from '../../message';
import { fitLines, gap } from '../../scene/blocks';
import { paragraph, stackCentred } from '../../scene/lines';
import { hintBar, isTall, pageArea, title, titleBar } from '../../scene/page';
import { joinScenes, type Scene, type Span } from '../../scene/scene';
import type { Binding, Context, OpenScreen, Screen, Step } from '../../screen';
import { helpKey } from '../help';
import { arrowKeys, backKey, leaveFor, quitKey } from '../keys';
import { openBrowse } from '../lists/browse';
import { openPreview } from '../lists/preview';
import { cutsText, readWholeKey } from '../lists/read-whole';
import { chooseBeside, rowLine, type OptionRow } from '../option-rows';
import { pageButtons } from './layout';
import { hasPanels, progressPanels, standingLines } from './progress-view';

interface State {
  readonly decks: readonly DeckInfo[];
  readonly deck: DeckInfo;
  readonly options: ListOptions;
  readonly progress: Progress | null;
  readonly error: string | null;
}

const [WIDEST, TALLEST] = [150, 40];
const HOW_TO_FILL = 'After a lesson, your hardest words and what falls due show here.';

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
  const isStarted = progress.unseen < progress.words.length;
  return {
    text: isStarted && progress.unseen > 0 ? `${today} New words wait.` : today,
    tone: 'strong',
  };
}

/** The choices and the button, and below them what there is to show of the list's past. */
function pageScene(state: State, context: Context): Scene {
  const { window, glyphs } = context;
  const { progress } = state;
  const area = pageArea(window, WIDEST, TALLEST);
  const used = optionsText(state.options);
  const spacing = isTall(window) ? 2 : 1;
  const isBare = progress !== null && !hasPanels(progress);
  const start = { text: 'Start the lesson', target: { key: 'enter' }, focused: true };
  const note = (text: string) => paragraph({ text, tone: 'quiet' }, area.width);
  const lines = fitLines(
    [
      { lines: [rowLine(deckRow(state), true, area.width, glyphs)], rank: 0 },
      { lines: used ? note(`It is read with ${used}.`) : [], rank: 1 },
      gap(3, spacing),
      { lines: progress ? standingLines(progress, area.width, context) : [], rank: 2 },
      gap(3, spacing),
      { lines: paragraph(advice(state), area.width), rank: 0 },
      gap(3),
      { lines: pageButtons([start], area.width, window), rank: 0 },
      gap(4, spacing),
      { lines: isBare ? [[], ...note(HOW_TO_FILL)] : [], rank: 4 },
    ],
    area.height,
  );
  const rest = { ...area, y: area.y + lines.length, height: area.height - lines.length + 1 };
  return joinScenes(
    { labels: stackCentred(lines, area) },
    ...(progress ? [progressPanels(progress, rest, context)] : []),
  );
}

function hardestKey(state: State, context: Context): Binding<State>[] {
  const words = (state.progress?.hardest ?? []).map((word) => ({
    text: `${wordLine([word.front, word.back])} (${missesText(word)})`,
  }));
  const isCut = cutsText(pageScene(state, context), context.glyphs);
  return words.length > 0 ? [readWholeKey('v', words, isCut)] : [];
}

const editKey = ({ key }: DeckInfo): Binding<State> => ({
  keys: ['e'],
  hint: ['e', 'columns'],
  help: ['e', 'change how the list is read'],
  run: () => ({ open: openPreview(key) }),
});

const learn: Screen<State> = {
  name: 'learn',
  update,

  keys: (state, context) => [
    {
      ...arrowKeys((right, down) => chooseBeside(deckRow(state), right + down)),
      help: ['arrows', 'choose a list'],
    },
    {
      keys: ['enter', ' '],
      hint: ['enter', 'lesson'],
      help: ['enter', 'start the lesson'],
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
      help: ['z', 'only questions, no game'],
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
    ...hardestKey(state, context),
    backKey('w'),
    helpKey,
    quitKey,
  ],

  view: (state, context) =>
    joinScenes(pageScene(state, context), {
      labels: [
        ...titleBar(context, title('Learn words', [], context.glyphs)),
        ...hintBar(learn.keys(state, context), context.window),
      ],
    }),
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
