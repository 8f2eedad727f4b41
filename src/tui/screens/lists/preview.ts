// Shows what was understood of a word list, and lets the player correct it before it is used.
import type { Preview } from '../../../decks/preview';
import { optionsText } from '../../../messages/flags';
import { columnNumbers, hasOptions, type ListOptions } from '../../../records/list-source';
import { withDeck, type DeckInfo } from '../../../records/setup';
import { clean } from '../../../text/clean';
import { count } from '../../../text/numbers';
import { cutStart } from '../../../text/wrap';
import type { Effect } from '../../effects/effect';
import type { Message } from '../../message';
import { clamp, cycle, scrollStart, type Rect } from '../../scene/geometry';
import { paragraphIn, stack } from '../../scene/lines';
import { hintBar, pageArea, panel, textWidth, title, titleBar } from '../../scene/page';
import { joinScenes, showCard, type Scene } from '../../scene/scene';
import type { Context, OpenScreen, Screen, Step } from '../../screen';
import { arrowKeys, backKey, quitKey } from '../keys';
import { chooseBeside, rowLine, type OptionRow } from '../option-rows';
import { previewRows } from './preview-rows';
import { previewTable } from './preview-table';

interface State {
  readonly path: string;
  readonly options: ListOptions;
  /** What the command line asked for, which goes on once the list is accepted. */
  readonly then: 'ask' | 'deal' | 'learn';
  /** The last reading that worked. */
  readonly preview: Preview | null;
  readonly row: number;
  readonly error: string | null;
}

const [WIDEST, TALLEST] = [140, 40];
const SMALLEST_TABLE = 4;
const SAMPLE = { width: 24, height: 7 };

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
      const next = {
        ...state,
        options: message.options,
        preview: message.preview.value,
        error: null,
      };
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

/** The table, and beside it the first pair as two cards where there is room. */
function tableScene(preview: Preview, area: Rect, context: Context): Scene {
  const [pair] = preview.pairs;
  const height = Math.min(SAMPLE.height, Math.floor(area.height / 2));
  const hasSample = pair && height >= 3 && area.width >= 3 * SAMPLE.width;
  const rect = { ...area, width: area.width - (hasSample ? SAMPLE.width + 1 : 0) };
  const cards = (hasSample ? pair : []).map((face, side) =>
    showCard(
      { x: area.x + rect.width + 1, y: area.y + side * height, width: SAMPLE.width, height },
      face,
      { tag: side === 0 ? 'word' : 'answer' },
    ),
  );
  const skipped = preview.skipped > 0 ? `, ${count(preview.skipped, 'line')} skipped` : '';
  const heading = count(preview.pairs.length, 'pair') + skipped;
  const table = panel(context, rect, heading, (inside) =>
    stack(previewTable(preview, inside, context.glyphs), inside),
  );
  return { ...table, cards };
}

const screen: Screen<State> = {
  name: 'preview',
  update,

  keys: (state) => [
    arrowKeys((right, down) => move(state, right, down), state.preview ? 'correct it' : undefined),
    { keys: ['tab'], run: () => move(state, 0, 1) },
    {
      keys: ['enter'],
      hint: state.preview?.pairs.length ? ['enter', 'use this list'] : undefined,
      run: () => accept(state),
    },
    {
      keys: ['r'],
      hint: hasOptions(state.options) ? ['r', 'reset'] : undefined,
      run: () => ({ effects: [{ type: 'preview', path: state.path, options: {} }] }),
    },
    backKey(),
    quitKey,
  ],

  view(state, context) {
    const { window, glyphs } = context;
    const { preview, error, options } = state;
    const page = pageArea(window, WIDEST, TALLEST);
    const area = { ...page, y: page.y - 1, height: page.height + 1 };
    const used = hasOptions(options) ? [`It is read with ${optionsText(options)}.`] : [];
    const news = error ?? [...(preview?.notes ?? []), ...used].join(' ');
    const tone = error || preview?.pairs.length === 0 ? 'bad' : 'info';
    const forNotes = { width: area.width, height: clamp(area.height - SMALLEST_TABLE - 1, 1, 3) };
    const notes = news === '' ? [] : paragraphIn({ text: news, tone }, forNotes, glyphs.cut);

    const rows = rowsOf(state).map((row, index) =>
      rowLine(row, index === state.row, area.width, glyphs),
    );
    const room = Math.max(1, area.height - SMALLEST_TABLE - notes.length);
    const below = [
      ...notes,
      ...rows.slice(scrollStart(state.row, rows.length, room)).slice(0, room),
    ];
    const tableHeight = preview
      ? clamp(area.height - below.length, 0, Math.max(preview.rows.length + 3, 2 * SAMPLE.height))
      : 1;
    const path = cutStart(clean(state.path), textWidth(window) - 16, glyphs.cut);
    return joinScenes(
      preview ? tableScene(preview, { ...area, height: tableHeight }, context) : { labels: [] },
      {
        labels: [
          ...titleBar(context, title('Is this right?', [path], glyphs)),
          ...stack(below, { ...area, y: area.y + tableHeight }),
          ...hintBar(screen.keys(state, context), window),
        ],
      },
    );
  },
};

/** It tells the screen below of the list that was accepted. */
export function openPreview(path: string, then: State['then'] = 'ask'): OpenScreen {
  const state: State = { path, options: {}, then, preview: null, row: 0, error: null };
  return { screen, state };
}
