// Shows what was understood of a word list, and lets the player correct it before it is used.
import type { Preview } from '../../../decks/preview';
import type { Pair } from '../../../engine/deck';
import { optionsText } from '../../../messages/flags';
import { wordLine } from '../../../messages/lesson';
import { hasOptions, type ListOptions } from '../../../records/list-source';
import { withDeck } from '../../../records/setup';
import { clean } from '../../../text/clean';
import { count } from '../../../text/numbers';
import { widthOf } from '../../../text/width';
import { cut, cutStart } from '../../../text/wrap';
import type { Effect } from '../../effects/effect';
import { buttons, mainButton } from '../../kit/buttons';
import { cardGrid } from '../../kit/cards';
import { form } from '../../kit/form';
import { hinted, unhinted } from '../../kit/keys';
import { blankLine, gap, narrow, optional, rows } from '../../kit/layout';
import { page } from '../../kit/page';
import { drawn, type Part } from '../../kit/part';
import { text } from '../../kit/text';
import type { Message } from '../../message';
import { column, space, stackCentred } from '../../scene/lines';
import type { Line } from '../../scene/scene';
import {
  ask,
  type Context,
  type OpenScreen,
  type Screen,
  type Step,
  type View,
} from '../../screen';
import { previewRows } from './preview-rows';

interface State {
  readonly path: string;
  readonly options: ListOptions;
  /** What goes on once the list is accepted. Without it, the screen below is told of the list. */
  readonly then: Effect | null;
  /** The last reading that worked, and why a later one did not. */
  readonly preview: Preview | null;
  readonly refusal: string | null;
}

const rowsOf = ({ path, options, preview }: State) =>
  preview ? previewRows({ path, options }, preview) : [];

/** Goes on with what was asked for, or else tells the screen below of the deck. */
export const afterChecking = (
  then: Effect | null,
  message: Extract<Message, { type: 'deck-opened' }>,
  { choices }: Context,
): Step<never> =>
  then
    ? { shared: { choices: withDeck(choices, message.deck) }, effects: [then] }
    : { close: true, tell: message };

function update(state: State, message: Message, context: Context): Step<State> {
  switch (message.type) {
    case 'shown':
      return state.preview ? {} : { effects: [ask('preview', { path: state.path })] };
    case 'preview': {
      const { options, preview } = message.value;
      if (!preview.ok) return { state: { ...state, refusal: preview.error } };
      const next = { ...state, options, preview: preview.value, refusal: null };
      // Rows come and go with the reading, and the focus stays with its own.
      const key = rowsOf(state)[context.focus]?.key;
      return {
        state: next,
        focus: Math.max(
          0,
          rowsOf(next).findIndex((row) => row.key === key),
        ),
      };
    }
    case 'deck-opened':
      return afterChecking(state.then, message, context);
    default:
      return {};
  }
}

const skippedText = ({ line, text, reason }: Preview['skipped'][number]): string =>
  `Line ${line} did not (${reason}): ${text}`;

function countText({ pairCount, skippedCount, skipped: [first] }: Preview): string {
  const all = count(pairCount + skippedCount, 'row');
  return `${pairCount} of ${all} became pairs. ${first ? skippedText(first) : ''}`.trim();
}

/** As many pairs as there is room for, with the two faces on either side of the middle. */
const pairTable = (pairs: readonly Pair[]): Part =>
  drawn(Math.min(2, pairs.length), pairs.length, (rect, { glyphs }) => {
    const half = Math.floor((rect.width - 4) / 2);
    const lines = pairs
      .slice(0, rect.height)
      .map(([front, back]): Line => [
        space(half - widthOf(front)),
        { text: cut(front, half, glyphs.cut) },
        space(4),
        { text: column(back, half, glyphs.cut) },
      ]);
    return { labels: stackCentred(lines, rect) };
  });

function view(state: State, context: Context): View<State> {
  const { path, options, preview, refusal } = state;
  const { window, glyphs, capabilities } = context;
  const { pairs = [], skipped = [], notes = [], proposal } = preview ?? {};
  const read = (options: ListOptions): Step<never> => ({
    effects: [ask('preview', { path, options })],
  });
  // A reading with a warning is kept as options, which settle it, so that the warning does not return.
  const kept = preview && notes.length > 0 ? preview.reading : options;
  const use = mainButton('Use this list', () => ({
    effects: [{ type: 'open-list', path, options: kept }],
  }));
  const reset = hinted('r', 'reset', () => read({}), 'drop all corrections');
  const keys = [
    proposal &&
      hinted(
        'n',
        'next reading',
        () => read({ ...options, ...proposal }),
        'the next likeliest reading',
      ),
    hasOptions(options) ? reset : unhinted(reset),
  ];
  const used = hasOptions(options)
    ? [`It is read with ${optionsText(options, capabilities.platform)}.`]
    : [];
  const news = refusal ?? [...notes, ...used].join(' ');
  const whole = [clean(path), news, ...pairs.map(wordLine), ...skipped.map(skippedText)];
  const [first, ...others] = pairs;
  const hasCards = first && window.height >= 20;

  return page(
    context,
    {
      title: 'Is this right?',
      details: [cutStart(clean(path), window.width - 19, glyphs.cut)],
      widest: 100,
      keys,
      whole: ['v', whole.filter(Boolean).map((text) => ({ text }))],
    },
    hasCards && [
      cardGrid(
        first.map((face) => ({ face })),
        { columns: [2], widest: Math.floor(window.width / 3) },
      ),
      gap(),
    ],
    pairTable(hasCards ? others : pairs),
    preview && text(countText(preview), 'quiet'),
    gap(),
    news && [text(news, refusal || !first ? 'bad' : 'info'), blankLine('early')],
    narrow(72, rows(form(rowsOf(state), 'tight'))),
    first && [gap(), optional('last', buttons([use]))],
  );
}

const screen: Screen<State> = { name: 'preview', update, view };

export function openPreview(path: string, then: Effect | null = null): OpenScreen {
  const state: State = { path, options: {}, then, preview: null, refusal: null };
  return { screen, state };
}
