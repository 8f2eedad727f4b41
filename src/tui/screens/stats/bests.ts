// The page of bests: on each board, in each run, and against the computer.
import { isBlind } from '../../../engine/game';
import { LEVELS } from '../../../opponents/opponent';
import type { Overview } from '../../../records/overview';
import { boardKey } from '../../../records/stats';
import type { Glyphs } from '../../../text/glyphs';
import { clock, count, guesses } from '../../../text/numbers';
import { pager } from '../../kit/pager';
import type { Part } from '../../kit/part';
import { smallStars } from '../../scene/celebration';
import type { Line } from '../../scene/scene';
import { isTall } from '../../scene/window';

function boardLines(
  { stats: { boards }, stars }: Overview,
  isWide: boolean,
  glyphs: Glyphs,
): Line[] {
  return boards.map((board): Line => {
    const { cards, reveal, bestGuesses, bestSeconds, games } = board;
    const best = bestGuesses === null ? 'practice' : guesses(bestGuesses);
    const time = bestSeconds === null ? '' : `fastest ${clock(bestSeconds * 1000)}`;
    return [
      {
        text: `${String(cards).padStart(2)} ${isBlind(board) ? 'blind' : 'cards'}`.padEnd(11),
        tone: 'strong',
      },
      ...smallStars(stars.get(boardKey(cards, reveal)) ?? 0, glyphs),
      { text: best.padStart(13) },
      { text: isWide ? time.padStart(17) + count(games, 'game').padStart(13) : '', tone: 'quiet' },
    ];
  });
}

const runLines = ({ runs }: Overview, isWide: boolean): Line[] =>
  [...runs].flatMap(([{ name, words }, { games, best }]): Line[] => {
    const line: Line = [
      { text: `The ${name}`.padEnd(14), tone: 'strong' },
      { text: words.score(best?.score ?? 0).padStart(13) },
      { text: isWide ? count(games, name).padStart(30) : '', tone: 'quiet' },
    ];
    return best ? [line] : [];
  });

function levelLines({ stats: { opponents }, levelsBeaten }: Overview, glyphs: Glyphs): Line[] {
  return LEVELS.flatMap((level): Line[] => {
    const { wins, draws, losses } = opponents[level];
    const line: Line = [
      { text: level.padEnd(11), tone: 'strong' },
      { text: (levelsBeaten.has(level) ? glyphs.match : '').padEnd(3), tone: 'good' },
      { text: `${wins} won, ${draws} drawn, ${losses} lost` },
    ];
    return wins + draws + losses > 0 ? [line] : [];
  });
}

export const bestsPage = (overview: Overview): Part =>
  pager((width, { glyphs, window }) => {
    const isWide = width >= 60;
    const sections: [string, Line[]][] = [
      ['Your fewest guesses', boardLines(overview, isWide, glyphs)],
      ['Your highest score', runLines(overview, isWide)],
      ['Against the computer', levelLines(overview, glyphs)],
    ];
    const all = sections
      .flatMap(([heading, rows]): Line[] =>
        rows.length > 0 ? [[], [{ text: heading, tone: 'quiet' }], ...rows] : [],
      )
      .slice(1);
    if (all.length === 0) return [[{ text: 'Play alone to set a best.' }]];
    return isTall(window) ? all.flatMap((line) => [line, []]) : all;
  }, 'block');
