// Shows what was understood of a word list, and lets the player correct it before it is used.
import type { Preview } from '../../../decks/preview';
import { optionsText } from '../../../messages/flags';
import { columnNumbers, hasOptions, type ListOptions } from '../../../records/list-source';
import { withDeck, type DeckInfo } from '../../../records/setup';
import { clean } from '../../../text/clean';
import { cutStart } from '../../../text/wrap';
import type { Effect } from '../../effects/effect';
import type { Message } from '../../message';
import { cycle } from '../../scene/geometry';
import { hintBar, textWidth, title, titleBar } from '../../scene/page';
import { joinScenes, type Scene, type Span } from '../../scene/scene';
import type { Binding, Context, OpenScreen, Screen, Step } from '../../screen';
import { helpKey } from '../help';
import { arrowKeys, backKey, quitKey } from '../keys';
import { chooseBeside, type OptionRow } from '../option-rows';
import { previewRows } from './preview-rows';
import { previewScene } from './preview-view';
import { cutsText, readWholeKey } from './read-whole';

interface State {
  readonly path: string;
  readonly options: ListOptions;
  /** What the command line asked for, which goes on once the list is accepted. */
  readonly then: 'ask' | 'deal' | 'learn';
  /** The last reading that worked. */
  readonly preview: Preview | null;
  /** The likely readings that one key steps through. A correction by hand starts them anew. */
  readonly readings: readonly ListOptions[];
  readonly row: number;
  readonly error: string | null;
}

const rowsOf = ({ path, options, preview }: State): OptionRow<never>[] =>
  preview ? previewRows({ path, options }, preview) : [];

function move(state: State, right: number, down: number): Step<State> {
  const rows = rowsOf(state);
  const row = rows[state.row];
  if (!row) return {};
  return right
    ? chooseBeside(row, right)
    : { state: { ...state, row: cycle(state.row, down, rows.length) } };
}

/** What was on the screen is what is kept, so that the list is not in doubt the next time. */
function accept({ path, options, preview }: State): Step<State> {
  if (!preview || preview.pairs.length === 0) return {};
  const { front, back, header, separator, encoding, sheet } = preview;
  const columns = [front, back].map(columnNumbers).join(',');
  const settled = {
    header,
    ...(back.length > 0 && { columns }),
    ...(separator && { separator }),
    ...(encoding && { encoding }),
    ...(sheet && { sheet }),
  };
  return {
    effects: [
      {
        type: 'open-list',
        path,
        options: preview.notes.length > 0 ? settled : options,
      },
    ],
  };
}

export function begin(
  what: 'deal' | 'learn',
  deck: DeckInfo,
  { choices, lessonOptions }: Context,
): Step<never> {
  const effect: Effect =
    what === 'learn'
      ? { type: 'start-lesson', key: deck.key, options: lessonOptions }
      : { type: 'start', choices: { ...choices, deck }, remember: false };
  return { shared: { choices: withDeck(choices, deck) }, effects: [effect] };
}

function update(state: State, message: Message, context: Context): Step<State> {
  switch (message.type) {
    case 'shown':
      return state.preview ? {} : { effects: [{ type: 'preview', path: state.path }] };
    case 'preview': {
      if (!message.preview.ok) return { state: { ...state, error: message.preview.error } };
      const [options, preview] = [message.options, message.preview.value];
      const readings = state.readings.includes(options)
        ? state.readings
        : [options, ...preview.others.map((other) => ({ ...options, ...other }))];
      const next = { ...state, options, preview, readings, error: null };
      const name = rowsOf(state)[state.row]?.name;
      return {
        state: {
          ...next,
          row: Math.max(
            0,
            rowsOf(next).findIndex((row) => row.name === name),
          ),
        },
      };
    }
    case 'deck-opened':
      return state.then === 'ask'
        ? { close: true, tell: message }
        : begin(state.then, message.deck, context);
    case 'refused':
      return { state: { ...state, error: message.reason } };
    case 'wheel':
      return move(state, 0, message.down);
    case 'select': {
      const row = rowsOf(state).findIndex(({ name }) => name === message.name);
      return { state: { ...state, row }, ...rowsOf(state)[row]?.options[message.index]?.step };
    }
    default:
      return {};
  }
}

function newsOf({ preview, error, options }: State, { capabilities }: Context): Span {
  const used = hasOptions(options)
    ? [`It is read with ${optionsText(options, capabilities.platform)}.`]
    : [];
  return {
    text: error ?? [...(preview?.notes ?? []), ...used].join(' '),
    tone: error || preview?.pairs.length === 0 ? 'bad' : 'info',
  };
}

const pageScene = (state: State, context: Context): Scene =>
  previewScene(state.preview, newsOf(state, context), rowsOf(state), state.row, context);

const wholeText = (state: State, context: Context): Span[] =>
  [
    { text: clean(state.path) },
    newsOf(state, context),
    ...(state.preview?.rows ?? []).map((cells) => ({ text: cells.join(' | ') })),
  ].filter(({ text }) => text !== '');

function nextReadingKey({ path, options, readings }: State): Binding<State>[] {
  const next = readings[cycle(readings.indexOf(options), 1, readings.length)];
  const key: Binding<State> = {
    keys: ['n'],
    hint: ['n', 'next reading'],
    help: ['n', 'the next likely reading'],
    run: () => ({ effects: [{ type: 'preview', path, options: next }] }),
  };
  return readings.length > 1 ? [key] : [];
}

const screen: Screen<State> = {
  name: 'preview',
  update,

  keys: (state, context) => [
    arrowKeys((right, down) => move(state, right, down), state.preview ? 'correct it' : undefined),
    { keys: ['tab'], run: () => move(state, 0, 1) },
    {
      keys: ['enter'],
      hint: state.preview?.pairs.length ? ['enter', 'use this list'] : undefined,
      run: () => accept(state),
    },
    ...nextReadingKey(state),
    {
      keys: ['r'],
      hint: hasOptions(state.options) ? ['r', 'reset'] : undefined,
      help: ['r', 'drop all corrections'],
      run: () => ({ effects: [{ type: 'preview', path: state.path, options: {} }] }),
    },
    readWholeKey(
      'v',
      wholeText(state, context),
      cutsText(pageScene(state, context), context.glyphs),
    ),
    backKey(),
    helpKey,
    quitKey,
  ],

  view(state, context) {
    const { window, glyphs } = context;
    const path = cutStart(clean(state.path), textWidth(window) - 16, glyphs.cut);
    return joinScenes(pageScene(state, context), {
      labels: [
        ...titleBar(context, title('Is this right?', [path], glyphs)),
        ...hintBar(screen.keys(state, context), window),
      ],
    });
  },
};

/** It tells the screen below of the list that was accepted. */
export function openPreview(path: string, then: State['then'] = 'ask'): OpenScreen {
  const state: State = {
    path,
    options: {},
    then,
    preview: null,
    readings: [],
    row: 0,
    error: null,
  };
  return { screen, state };
}
