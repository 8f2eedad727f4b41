// What the win screen says, in parts that give way when the room is short.
import { starsOf, type Review } from '../../../analysis/review';
import { bestLine, challengeLine, winLines, winnerLine } from '../../../messages/ending';
import { playerName, scoreList } from '../../../messages/game';
import { reviewLine } from '../../../messages/review';
import { seedOf } from '../../../records/record';
import { excerpt } from '../../../text/clean';
import { clock, tenths } from '../../../text/numbers';
import { padEnd, widthOf } from '../../../text/width';
import { fitBlocks, fitLines, gap, heightOf, type Block } from '../../scene/blocks';
import { largeStars } from '../../scene/celebration';
import { legend, partedBar } from '../../scene/charts';
import type { Extent } from '../../scene/geometry';
import { paragraph, space } from '../../scene/lines';
import type { Line, Span, Tone } from '../../scene/scene';
import type { Context } from '../../screen';
import { isWonByPerson, nextSize, type State } from './state';

export const STAR_MS = 220;
const WIDEST_BAR = 56;

const says = (
  text: string | null,
  tone: Tone,
  rank: number,
  width: number,
  more: Partial<Span> = {},
): Block => ({
  lines: text === null ? [] : paragraph({ text, tone, ...more }, width),
  rank,
});

export function resultLines(state: State, room: Extent, context: Context): Line[] {
  const { record, review, error } = state;
  const seed = seedOf(record);
  const facts = [
    `Time ${clock(record.elapsedMs)}`,
    ...(seed === null ? [] : [`seed ${excerpt(seed, 24)}`]),
  ];
  const closing = [
    says(facts.join(` ${context.glyphs.dot} `), 'quiet', 5, room.width),
    says(error, 'bad', 0, room.width),
  ];
  if (!review)
    return fitLines([...scoreBlocks(state, room.width, context), gap(6), ...closing], room.height);

  const parts = fitBlocks(
    [gap(6), ...soloBlocks(state, review, room.width, context), ...closing],
    room.height - 1,
  );
  const { glyphs, animation, now } = context;
  const risen = animation ? Math.floor((now - state.endedAt) / STAR_MS) : 3;
  const left = { width: room.width, height: room.height - heightOf(parts) };
  const stars = largeStars(Math.min(risen, starsOf(review)), left, glyphs);
  return [...stars, ...parts.flatMap(({ lines }) => lines)];
}

function soloBlocks(state: State, review: Review, width: number, context: Context): Block[] {
  const { record, best = null } = state;
  const [congratulation, verdict] = winLines(record.game);
  return [
    ...(congratulation.length <= width ? [congratulation] : congratulation.split(/(?<=!) /)).map(
      (text) => says(text, 'good', 0, width),
    ),
    says(verdict, 'plain', 0, width),
    says(challengeLine(record), isWonByPerson(state) ? 'good' : 'strong', 0, width),
    gap(7),
    { lines: scoreBar(review, Math.min(WIDEST_BAR, width), context), rank: 4 },
    says(reviewLine(review), 'plain', 1, width, { target: { key: 'v' } }),
    gap(7),
    says(best && bestLine(record, best), 'star', 2, width),
    goal(state, review, width),
  ];
}

/** The score as one bar. Good luck shortens it, and is drawn as the part of par that was spared. */
function scoreBar(
  { par, luck, slips }: Review,
  width: number,
  { glyphs, capabilities }: Context,
): Line[] {
  const parts = [
    { name: 'par', value: par + Math.min(0, luck), tone: 'info', glyph: glyphs.block },
    {
      name: luck < 0 ? 'good luck' : 'bad luck',
      value: Math.abs(luck),
      tone: 'luck',
      glyph: glyphs.shade,
    },
    { name: 'slips', value: slips, tone: 'bad', glyph: glyphs.darkShade },
  ] as const;
  const shown = parts.filter(({ value }) => Number(tenths(value)) > 0);
  return [
    partedBar(shown, width),
    ...legend(shown, width, capabilities.colours > 0 ? glyphs.square : null),
  ];
}

function goal(state: State, review: Review, width: number): Block {
  const cards = nextSize(state);
  if (cards !== null)
    return says(`Next goal: ${cards} cards. Press g.`, 'accent', 3, width, {
      target: { key: 'g' },
    });
  const stars = starsOf(review);
  if (stars === 3) return says('Three stars on the largest board!', 'star', 3, width);
  return says(
    `Next goal: ${stars === 2 ? 'three' : 'two'} stars, with fewer slips.`,
    'accent',
    3,
    width,
  );
}

function scoreBlocks(state: State, width: number, { glyphs }: Context): Block[] {
  const { view, record, series } = state;
  const names = view.scores.map((_, player) => playerName(view, player));
  const nameWidth = Math.max(...names.map(widthOf));
  const most = Math.max(...view.scores);
  const longest = Math.min(3 * most, width - nameWidth - 5);
  const bars = view.scores.map((score, player): Line => {
    const cells = Math.round((longest * score) / most);
    const text = `${padEnd(names[player] ?? '', nameWidth)} ${String(score).padStart(2)} ${glyphs.square.repeat(cells)}`;
    return [{ text, tone: { player } }, space(longest - cells)];
  });
  const games = series.reduce((a, b) => a + b, 0);
  return [
    says(winnerLine(record), isWonByPerson(state) ? 'good' : 'strong', 0, width),
    gap(7),
    { lines: bars, rank: 1 },
    gap(7),
    says(games > 1 ? `Games won: ${scoreList(view, series)}` : null, 'plain', 2, width),
    says('Press Enter for a rematch.', 'accent', 3, width, { target: { key: 'enter' } }),
  ];
}
