import { withAnimal } from '../../../messages/game';
import { CLIMB } from '../../../modes/climb';
import { buttons } from '../../kit/buttons';
import { hintItem } from '../../kit/hints';
import { blankLine, gap, optional, rows } from '../../kit/layout';
import { drawn, joinViews, type Part, type Parts } from '../../kit/part';
import { forListeners, lines } from '../../kit/text';
import { clamp, middle } from '../../scene/geometry';
import { largeScale, largeText } from '../../scene/large-letters';
import { cutLine, flow, lineWidth, paragraphIn, place, space } from '../../scene/lines';
import { showCard, type Label, type Line } from '../../scene/scene';
import { textWidth } from '../../scene/window';
import type { Context } from '../../screen';
import { links, type Link } from './actions';
import { CHOICE_ROWS } from './choices';
import { choiceRows, clearCountLine, scaleOf, sizePrompt } from './choices-view';
import type { State } from './state';

const NAME = 'MEMORY';
/** The lines that news can take. They are kept free, so that nothing moves when it arrives. */
const NEWS_LINES = 3;

export function homeParts(state: State, context: Context): Part {
  const scale = scaleOf(context.window);
  const isFocused = CHOICE_ROWS.includes(state.row);
  const play = { text: 'Play', keys: ['play'], isFocused };
  const best = state.overview?.runs.get(CLIMB)?.best?.score;
  const climb = {
    text: best ? `Climb, best ${best}` : 'Climb',
    keys: ['u'],
    isFocused: state.row === 'u',
  };
  const body = rows(
    blankLine('first'),
    optional('earlier', logo(context)),
    gap('earlier', scale),
    sizePrompt(state, context),
    choiceRows(state, context),
    gap('earlier', scale),
    buttons([play, climb], { width: scale > 1 ? 14 * scale : 19, height: scale > 1 ? 3 : 1 }),
    errorLines(state, context),
    linkLines(state, context),
    blankLine('first'),
  );
  const top = Number(context.player.name !== '');
  return drawn(1, Infinity, (rect) => {
    const view = body(rect.width, context).draw({ ...rect, y: top, height: rect.height - top });
    const isTopFree = view.prompt?.rect.y !== 0 && view.cards?.[0]?.rect.y !== 0;
    return joinViews(view, { labels: isTopFree ? cornerLabels(context) : [] });
  });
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

/** One line is kept for an error or a proposal, so that a short one moves nothing. */
function errorLines(state: State, context: Context): Parts {
  const { error, window, glyphs } = context;
  if (error === null)
    return optional(
      'early',
      lines([cutLine(clearCountLine(state, context), textWidth(window), glyphs.cut)]),
    );
  const room = { width: textWidth(window), height: clamp(window.height - 8, 1, 3) };
  return [lines(paragraphIn({ text: error, tone: 'bad' }, room, glyphs.cut))];
}

function linkLines(state: State, context: Context): Parts {
  const { window, glyphs } = context;
  const all = links(state, context);
  const item = (link: Link, focused: boolean): Line =>
    hintItem(link).map((span) => (focused ? { ...span, tone: 'focus' } : span));
  const news = all
    .filter(({ news }) => news)
    .map((link) => {
      const [key = ''] = link.keys;
      const after = besideNews(key, state, context);
      const line: Line = [
        ...item(link, state.row === key),
        { text: `: ${link.news ?? ''}`, tone: 'quiet', target: { key } },
      ];
      const shown = cutLine(line, textWidth(window) - lineWidth(after), glyphs.cut);
      return optional(state.row === key ? 'never' : 'late', lines([[...shown, ...after]]));
    });
  const isFocused = state.row === 'links';
  const others = all
    .filter(({ news }) => !news)
    .map((link, index) => item(link, isFocused && index === state.link));
  return [
    ...news,
    gap('first', NEWS_LINES - news.length),
    optional(isFocused ? 'never' : 'midway', lines(flow(others, textWidth(window), 4))),
  ];
}

function besideNews(key: string, { saves, save, overview }: State, { glyphs }: Context): Line {
  if (key === 'd' && overview?.todaysDaily)
    return [space(3), ...hintItem({ keys: ['c'], hint: ['c', 'share'] })];
  if (key !== 'r' || saves.length < 2) return [];
  return [{ text: `   ${save + 1}/${saves.length} ${glyphs.right}`, target: { key: 'next-save' } }];
}
