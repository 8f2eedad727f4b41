// Shows what was understood of a word list, and lets the player correct it before it is used.
import type { Preview } from '../../../decks/preview';
import { optionsText } from '../../../messages/flags';
import { wordLine } from '../../../messages/lesson';
import { hasOptions, type ListOptions } from '../../../records/list-source';
import { withDeck } from '../../../records/setup';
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
import { previewScene, skippedText } from './preview-view';
import { cutsText, readWholeKey } from './read-whole';

interface State {
  readonly path: string;
  readonly options: ListOptions;
  /** What goes on once the list is accepted. Without it, the screen below is told of the list. */
  readonly then: Effect | null;
  /** The last reading that worked. */
  readonly preview: Preview | null;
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

/** A reading with a warning is kept as options, which settle it, so that the warning does not return. */
function accept({ path, options, preview }: State): Step<State> {
  if (!preview?.pairCount) return {};
  const kept = preview.notes.length > 0 ? preview.reading : options;
  return { effects: [{ type: 'open-list', path, options: kept }] };
}

function update(state: State, message: Message, context: Context): Step<State> {
  switch (message.type) {
    case 'shown':
      return state.preview ? {} : { effects: [{ type: 'preview', path: state.path }] };
    case 'preview': {
      if (!message.preview.ok) return { state: { ...state, error: message.preview.error } };
      const [options, preview] = [message.options, message.preview.value];
      const next = { ...state, options, preview, error: null };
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
      return state.then
        ? { shared: { choices: withDeck(context.choices, message.deck) }, effects: [state.then] }
        : { close: true, tell: message };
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
    tone: error || preview?.pairCount === 0 ? 'bad' : 'info',
  };
}

const pageScene = (state: State, context: Context): Scene =>
  previewScene(state.preview, newsOf(state, context), rowsOf(state), state.row, context);

const wholeText = (state: State, context: Context): Span[] =>
  [
    { text: clean(state.path) },
    newsOf(state, context),
    ...(state.preview?.pairs ?? []).map((pair) => ({ text: wordLine(pair) })),
    ...(state.preview?.skipped ?? []).map((row) => ({ text: skippedText(row) })),
  ].filter(({ text }) => text !== '');

function proposalKey({ path, options, preview }: State): Binding<State>[] {
  const key: Binding<State> = {
    keys: ['n'],
    hint: ['n', 'next reading'],
    help: ['n', 'the next likeliest reading'],
    run: () => ({
      effects: [{ type: 'preview', path, options: { ...options, ...preview?.proposal } }],
    }),
  };
  return preview?.proposal ? [key] : [];
}

const rowKeys = (state: State): Binding<State>[] =>
  rowsOf(state).map((row, index) => ({
    keys: [row.name],
    help: [row.name, `change the ${row.label.toLowerCase()}`],
    run: () => ({ ...chooseBeside(row, 1), state: { ...state, row: index } }),
  }));

const screen: Screen<State> = {
  name: 'preview',
  update,

  keys: (state, context) => [
    arrowKeys((right, down) => move(state, right, down), state.preview ? 'correct it' : undefined),
    { keys: ['tab'], run: () => move(state, 0, 1) },
    {
      keys: ['enter'],
      hint: state.preview?.pairCount ? ['enter', 'use this list'] : undefined,
      run: () => accept(state),
    },
    ...rowKeys(state),
    ...proposalKey(state),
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

export function openPreview(path: string, then: Effect | null = null): OpenScreen {
  const state: State = {
    path,
    options: {},
    then,
    preview: null,
    row: 0,
    error: null,
  };
  return { screen, state };
}
