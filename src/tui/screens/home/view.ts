// Every part has its place from the first frame on, so that nothing moves as choices change or figures arrive.
import { builtInDeck } from '../../../decks/built-in';
import { hasPicture } from '../../../decks/picture-faces';
import { withAnimal } from '../../../messages/game';
import { MODES } from '../../../modes/all';
import type { Mode } from '../../../records/mode';
import { hintItem } from '../../kit/hints';
import { blankLine, columns, gap, narrow, optional, rows } from '../../kit/layout';
import { drawn, joinViews, type Part } from '../../kit/part';
import { forListeners, lines } from '../../kit/text';
import { lookOfMode } from '../../modes/looks';
import { mostClearCards } from '../../scene/board-layout';
import { clamp, middle } from '../../scene/geometry';
import { largeScale, largeText } from '../../scene/large-letters';
import {
  centredText,
  cutLine,
  flow,
  lineWidth,
  paragraphIn,
  place,
  stack,
} from '../../scene/lines';
import { showCard, type Label, type Line } from '../../scene/scene';
import { textWidth } from '../../scene/window';
import type { Context } from '../../screen';
import { ownDeckKeys, type Waiting } from './actions';
import { cardsRow, playersRow } from './choice-rows';
import { sizePrompt } from './sizes';
import { scaleOf, seatedChoices, type State } from './state';

const NAME = 'MEMORY';

export function homeParts(
  state: State,
  waiting: readonly Waiting[],
  focused: string,
  context: Context,
): Part {
  const { window } = context;
  const scale = scaleOf(window);
  // Enter plays from the rows above too, so the first tile is lit unless something else is.
  const isAbove = ![...MODES, ...waiting].some(({ name }) => name === focused);
  const tiles = MODES.map((mode, at) =>
    tile(mode, isAbove ? at === 0 : mode.name === focused, state),
  );
  const body = rows(
    optional('earlier', logo(context)),
    gap('earlier', scale),
    sizePrompt(state, focused === 'size', context),
    gap('late', scale),
    cardsRow(state, focused, context),
    gap('early', Math.min(2, scale)),
    playersRow(state, focused),
    gap('midway', scale),
    narrow(Math.min(textWidth(window), 44 + 28 * scale), columns(tiles, window.width < 60 ? 1 : 3)),
    blankLine('early'),
    noteLines(state, context),
    blankLine('first'),
    optional('last', waitingLine(waiting, focused)),
    blankLine('first'),
  );
  return drawn(1, Infinity, (rect) =>
    joinViews(body(rect.width, context).draw({ ...rect, y: 1, height: rect.height - 1 }), {
      labels: cornerLabels(context),
    }),
  );
}

function cornerLabels({ player, window, glyphs }: Context): Label[] {
  const text = player.name && withAnimal(player.name, player, glyphs);
  const name: Line = [{ text, tone: { colour: player.colour }, target: { key: 'p' } }];
  const nameAt = window.width - 1 - lineWidth(name);
  return [...forListeners(nameAt), ...place(name, nameAt, 0)];
}

/** The name on six cards, of which the one pair has been found. */
function logo({ window, glyphs }: Context): Part {
  const height = [3, 5, 9][scaleOf(window) - 1] ?? 3;
  const width = Math.min(2 * height + 1, (Math.floor(window.width / NAME.length) - 3) | 1);
  const left = middle(window.width, NAME.length * (width + 2) - 2);
  return drawn(height, height, ({ y }) => ({
    cards: Array.from(NAME, (letter, index) =>
      showCard({ x: left + index * (width + 2), y, width, height }, letter, {
        large: largeScale(largeText(letter), { width, height }, glyphs) > 0,
        ...(letter === 'M' ? { pair: 0 } : { state: 'down' }),
      }),
    ),
  }));
}

/** A mode: its name, what it is, and how the player stands in it. */
const tile =
  (mode: Mode, isLit: boolean, state: State): Part =>
  (width, context) => {
    const { window, glyphs } = context;
    const [{ title, key, standing }, { overview }] = [lookOfMode(mode), state];
    const stands = overview ? standing(overview, seatedChoices(state, context), glyphs) : '';
    const padding = Array<string>(window.height < 24 ? 0 : scaleOf(window)).fill('');
    const hasDetails = window.height >= 14 && width >= 18;
    const texts = hasDetails ? [...padding, title, mode.about, stands, ...padding] : [title];
    const all = texts.map((text): Line => {
      const tones = isLit ? (['focus', 'focus-tile'] as const) : (['tile-title', 'tile'] as const);
      const tone = tones[text === title ? 0 : 1];
      return [{ text: centredText(text, width, glyphs.cut), tone, target: { key } }];
    });
    return { height: all.length, draw: (rect) => ({ labels: stack(all, rect) }) };
  };

/** An error, or else what there is to say of the chosen cards. */
function noteLines(state: State, context: Context): Part[] {
  const { error, window, glyphs } = context;
  const room = { width: textWidth(window), height: clamp(window.height - 9, 1, 3) };
  if (error !== null) return [lines(paragraphIn({ text: error, tone: 'bad' }, room, glyphs.cut))];
  const items = [
    ...ownDeckKeys(context).map((key) => hintItem(key)),
    clearCountLine(state, context),
  ];
  const [line = []] = flow(
    items.filter((item) => item.length > 0),
    room.width,
    3,
  );
  return optional('late', lines([line]));
}

/** Where the chosen pictures would be too small in blocks, it proposes the most cards on which they are clear. */
function clearCountLine({ samples }: State, context: Context): Line {
  const { window, choices, hasRealPictures, drawsPictures } = context;
  const { key } = choices.deck;
  const arePictures = samples[key]?.length ?? hasPicture(builtInDeck(key)?.fair[0]?.[0] ?? '');
  if (!arePictures || hasRealPictures || !drawsPictures) return [];
  const target = { key: 'size', index: mostClearCards(window) };
  if (target.index >= choices.size.cards) return [];
  return [
    { text: 'In this window the pictures are clear on ', tone: 'quiet', target },
    { text: `${target.index} cards`, tone: 'strong', target },
    { text: ' or fewer.', tone: 'quiet' },
  ];
}

/** The first item gives up room to the others. */
const waitingLine = (waiting: readonly Waiting[], focused: string): Part =>
  lines((width, { glyphs }) => {
    const [first = [], ...others] = waiting.map((item, at): Line => [
      { text: at > 0 ? '   ' : '' },
      ...hintItem(item).map((span) =>
        item.name === focused ? { ...span, tone: 'focus' as const } : span,
      ),
    ]);
    const rest = others.flat();
    return [[...cutLine(first, Math.max(10, width - lineWidth(rest)), glyphs.cut), ...rest]];
  });
