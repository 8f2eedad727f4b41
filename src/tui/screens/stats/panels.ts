// The panels of the statistics that only show figures. Each fills the room that it is given.
import { ENOUGH_CHANCES } from '../../../analysis/recall';
import { isBlind } from '../../../engine/game';
import { agesText, trend } from '../../../messages/stats';
import { LEVELS } from '../../../opponents/opponent';
import type { Overview } from '../../../records/overview';
import { boardKey } from '../../../records/stats';
import type { Glyphs } from '../../../text/glyphs';
import { clock, tenths } from '../../../text/numbers';
import { smallStars } from '../../scene/celebration';
import { axisWidth, barChart, stackedBar, type Bar } from '../../scene/charts';
import type { Extent } from '../../scene/geometry';
import { paragraph, space } from '../../scene/lines';
import type { Line } from '../../scene/scene';

export type Drawer = (overview: Overview, room: Extent, glyphs: Glyphs) => Line[];

export const note = (text: string, { width }: Extent): Line[] =>
  paragraph({ text, tone: 'quiet' }, width);

export function bests(
  { boards, stars }: Overview,
  room: Extent,
  glyphs: Glyphs,
  profileFlag: string,
): Line[] {
  const row = (...cells: string[]): string =>
    cells.map((cell) => cell.padStart(Math.min(12, Math.floor((room.width - 12) / 4)))).join('');
  const rows = boards.map(({ cards, reveal, bestGuesses, bestSeconds, par, games }): Line => [
    {
      text: `${String(cards).padStart(2)}${isBlind({ reveal }) ? ' blind' : ''}`.padEnd(9),
      tone: 'strong',
    },
    ...smallStars(stars.get(boardKey(cards, reveal)) ?? 0, glyphs),
    {
      text: row(
        String(bestGuesses ?? '-'),
        tenths(par),
        bestSeconds === null ? '-' : clock(bestSeconds * 1000),
        String(games),
      ),
    },
  ]);
  const rest = note(`"memory stats${profileFlag}" lists them all.`, room);
  const shown =
    rows.length < room.height
      ? rows
      : [...rows.slice(0, Math.max(0, room.height - 1 - rest.length)), ...rest];
  return [
    [{ text: `${'cards'.padEnd(12)}${row('best', 'par', 'time', 'games')}`, tone: 'quiet' }],
    ...shown,
  ];
}

export const slipTrend: Drawer = ({ recent }, room, glyphs) =>
  trendChart(
    recent.map(({ slipsPerPair }) => slipsPerPair),
    room,
    glyphs,
  );

export const duelTrend: Drawer = ({ duelSlips }, room, glyphs) =>
  trendChart(duelSlips, room, glyphs);

function trendChart(all: readonly number[], room: Extent, glyphs: Glyphs): Line[] {
  const chart = {
    top: Math.max(0.4, Math.ceil(5 * Math.max(...all)) / 5),
    format: tenths,
    widestBar: Math.floor(room.width / 9),
  };
  const values = all.slice(-(room.width - axisWidth(chart)));
  const bars = values.map((value): Bar => ({ value, tone: 'info' }));
  const caption = note(`${trend(values)}; lower is better`, room);
  return [
    ...barChart({ ...chart, bars }, { ...room, height: room.height - caption.length }, glyphs),
    ...caption,
  ];
}

export const forgetting: Drawer = ({ recall }, room, glyphs) => {
  const bars = recall.map((row): Bar => {
    const share = row.chances >= ENOUGH_CHANCES ? row.hits / row.chances : null;
    const figure = share === null ? '?' : `${Math.round(100 * share)}%`;
    return {
      value: share,
      tone: 'info',
      captions: [
        { text: figure, tone: 'strong' },
        { text: agesText(row), tone: 'quiet' },
      ],
    };
  });
  const hasGaps = bars.some(({ value }) => value === null);
  const caption = note(
    `guesses ago${hasGaps ? '; ? is too few to tell' : ' that you saw the card'}`,
    room,
  );
  const chart = {
    bars,
    top: 1,
    format: (share: number) => `${Math.round(100 * share)}%`,
    widestBar: 9,
  };
  return [
    ...barChart(chart, { ...room, height: room.height - caption.length }, glyphs),
    ...caption,
  ];
};

export const levelsPlayed = ({ opponents }: Overview) =>
  LEVELS.filter((level) => Object.values(opponents[level]).some((games) => games > 0));

export const duels: Drawer = (overview, room, glyphs) => {
  const played = levelsPlayed(overview);
  return played.flatMap((level): Line[] => {
    const { wins, draws, losses } = overview.opponents[level];
    const parts = [
      { value: wins, tone: 'good', glyph: glyphs.block },
      { value: draws, tone: 'quiet', glyph: glyphs.meter[1] },
      { value: losses, tone: 'bad', glyph: glyphs.meter[0] },
    ] as const;
    const figures: Line = [
      { text: level.padEnd(8), tone: 'strong' },
      { text: `${wins} won, ${draws} drawn, ${losses} lost` },
    ];
    return room.height >= 2 * played.length
      ? [figures, [space(8), ...stackedBar(parts, room.width - 8)]]
      : [figures];
  });
};
