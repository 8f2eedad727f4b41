// Chooses a list to learn, shows how far it is learnt, and starts its lesson.
import { BUILT_IN_DECKS, builtInDeck } from '../../../decks/built-in';
import { optionsText } from '../../../messages/flags';
import { cannotLearn, dueTodayLine, missesText, wordLine } from '../../../messages/lesson';
import type { ListOptions } from '../../../records/list-source';
import { hasLesson, USUAL_STYLE, type LessonStyle, type Progress } from '../../../records/progress';
import { deckInfoOf, type DeckInfo } from '../../../records/setup';
import type { Message } from '../../message';
import { fitLines, gap } from '../../scene/blocks';
import { cycle } from '../../scene/geometry';
import { lineWidth, paragraph, space, stackCentred } from '../../scene/lines';
import { hintBar, isTall, pageArea, title, titleBar } from '../../scene/page';
import { joinScenes, type Line, type Scene, type Span } from '../../scene/scene';
import type { Binding, Context, OpenScreen, Screen, Step } from '../../screen';
import { lessonHelpKey } from '../help';
import { arrowKeys, backKey, leaveFor, quitKey } from '../keys';
import { openBrowse } from '../lists/browse';
import { openPreview } from '../lists/preview';
import { cutsText, readWholeKey } from '../lists/read-whole';
import { chooseBeside, rowLine, type Option, type OptionRow } from '../option-rows';
import { pageButtons } from './layout';
import { hasPanels, progressPanels, standingLines } from './progress-view';

interface State {
  readonly decks: readonly DeckInfo[];
  readonly deck: DeckInfo;
  readonly options: ListOptions;
  readonly style: LessonStyle;
  /** The row that the arrows change. */
  readonly focus: number;
  readonly progress: Progress | null;
  readonly error: string | null;
}

const [WIDEST, TALLEST] = [150, 40];
const CHOICES_WIDTH = 54;
const HOW_TO_FILL = 'After a lesson, your hardest words and what falls due show here.';

const choose = (state: State, deck: DeckInfo): Step<State> => ({
  state: { ...state, deck, options: {}, progress: null, error: null },
  effects: [{ type: 'load-style', key: deck.key }],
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

function rowsOf(state: State): OptionRow<State>[] {
  const styleRow = (name: keyof LessonStyle, label: string, ...texts: string[]) => ({
    name,
    label,
    options: texts.map((text, index): Option<State> => ({
      text,
      chosen: index === Number(state.style[name]),
      step: {
        effects: [{ type: 'change-style', key: state.deck.key, change: { [name]: index === 1 } }],
      },
    })),
  });
  return [
    deckRow(state),
    styleRow('write', 'Answer', 'choose', 'write'),
    styleRow('reverse', 'Direction', 'forward', 'reverse'),
    styleRow('practice', 'Words', 'due and new', 'practice'),
  ];
}

function move(state: State, right: number, down: number): Step<State> {
  const rows = rowsOf(state);
  const row = rows[state.focus];
  if (right && row) return chooseBeside(row, right);
  return { state: { ...state, focus: cycle(state.focus, down, rows.length) } };
}

function update(state: State, message: Message): Step<State> {
  switch (message.type) {
    case 'shown':
      return choose(state, state.deck);
    case 'style': {
      const { key, style } = message;
      const progress = style.reverse === state.style.reverse ? state.progress : null;
      return {
        state: { ...state, style, progress },
        effects: progress ? [] : [{ type: 'load-progress', key, reverse: style.reverse }],
      };
    }
    case 'progress':
      return message.key === state.deck.key && message.reverse === state.style.reverse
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
    case 'select': {
      const focus = rowsOf(state).findIndex(({ name }) => name === message.name);
      const focused = { ...state, focus };
      return { state: focused, ...rowsOf(focused)[focus]?.options[message.index]?.step };
    }
    default:
      return {};
  }
}

function advice({ progress, error }: State, { lessonOptions }: Context): Span {
  if (!progress || error) return { text: error ?? '', tone: 'bad' };
  const today = progress.unseen === progress.words.length ? 'A new list.' : dueTodayLine(progress);
  const more = hasLesson(progress, lessonOptions.newWords)
    ? 'New words wait.'
    : 'More new words come tomorrow.';
  const isStarted = progress.unseen < progress.words.length;
  return {
    text: isStarted && progress.unseen > 0 ? `${today} ${more}` : today,
    tone: 'strong',
  };
}

/** The rows as one block, with the kind of question that the direction gives. */
function choiceLines(state: State, width: number, { glyphs }: Context): Line[] {
  const example = state.progress?.words[0]?.front;
  const lines = rowsOf(state).map((row, index) => {
    const isFocused = index === state.focus;
    // The rows touch, so marks on all of them would run together.
    const line = rowLine(row, isFocused, width, glyphs).map((span): Span =>
      span.tone === 'chosen' && !isFocused ? { ...span, tone: 'strong' } : span,
    );
    const note: Span = { text: `  (asks "${example}")`, tone: 'quiet' };
    return row.name === 'reverse' &&
      example &&
      lineWidth([...line, note]) <= Math.min(width, CHOICES_WIDTH)
      ? [...line, note]
      : line;
  });
  const widest = Math.min(width, Math.max(CHOICES_WIDTH, ...lines.slice(0, 1).map(lineWidth)));
  return lines.map((line) => [...line, space(widest - lineWidth(line))]);
}

function isPractice({ style, progress }: State, { lessonOptions }: Context): boolean {
  return style.practice || (progress !== null && !hasLesson(progress, lessonOptions.newWords));
}

/** The choices and the button, and below them what there is to show of the list's past. */
function pageScene(state: State, context: Context): Scene {
  const { window } = context;
  const { progress } = state;
  const area = pageArea(window, WIDEST, TALLEST);
  const used = optionsText(state.options, context.capabilities.platform);
  const spacing = isTall(window) ? 2 : 1;
  const isBare = progress !== null && !hasPanels(progress);
  const text = isPractice(state, context) ? 'Practise' : 'Start the lesson';
  const start = { text, target: { key: 'enter' }, focused: true };
  const note = (text: string) => paragraph({ text, tone: 'quiet' }, area.width);
  const lines = fitLines(
    [
      { lines: choiceLines(state, area.width, context), rank: 0 },
      { lines: used ? note(`It is read with ${used}.`) : [], rank: 1 },
      gap(3, spacing),
      { lines: progress ? standingLines(progress, area.width, context) : [], rank: 2 },
      gap(3, spacing),
      { lines: paragraph(advice(state, context), area.width), rank: 0 },
      gap(3),
      { lines: state.error ? [] : pageButtons([start], area.width, window), rank: 0 },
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

function start(state: State, quiz: boolean, context: Context): Step<State> {
  const options = { ...context.lessonOptions, ...state.style, quiz, orPractice: true };
  return leaveFor(state, { type: 'start-lesson', key: state.deck.key, options }, context);
}

const learn: Screen<State> = {
  name: 'learn',
  update,

  keys: (state, context) => [
    { ...arrowKeys((right, down) => move(state, right, down)), help: ['arrows', 'choose'] },
    { keys: ['tab'], run: () => move(state, 0, 1) },
    {
      keys: ['enter', ' '],
      help: ['enter', isPractice(state, context) ? 'practise' : 'start the lesson'],
      run: () => start(state, context.lessonOptions.quiz, context),
    },
    {
      keys: ['z'],
      hint: ['z', 'quiz'],
      help: ['z', 'only questions, no game'],
      run: () => start(state, true, context),
    },
    {
      keys: ['o'],
      hint: ['o', 'open'],
      help: ['o', 'open a list'],
      run: () => ({ open: openBrowse() }),
    },
    ...(builtInDeck(state.deck.key) ? [] : [editKey(state.deck)]),
    ...hardestKey(state, context),
    backKey('w'),
    lessonHelpKey,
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
  const state: State = {
    decks,
    deck,
    options: {},
    style: USUAL_STYLE,
    focus: 0,
    progress: null,
    error: null,
  };
  return { screen: learn, state };
}
