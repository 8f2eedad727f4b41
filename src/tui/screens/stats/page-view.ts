// One page of the statistics: rows of panels, each row as tall as what it holds.
import { profileFlag } from '../../../messages/flags';
import type { Overview } from '../../../records/overview';
import { fitLines, gap, heightOf, type Block } from '../../scene/blocks';
import { centredIn, type Extent } from '../../scene/geometry';
import {
  cutLine,
  lineWidth,
  paragraph,
  space,
  stackCentred,
  stackInMiddle,
} from '../../scene/lines';
import { isTall, rowsOfWindow, textWidth } from '../../scene/window';
import type { Label, Line } from '../../scene/scene';
import type { Context } from '../../screen';
import { calendar } from './calendar';
import { howToFill, type Page, type PanelName } from './pages';
import { bests, duels, duelTrend, forgetting, slipTrend, type Drawer } from './panels';
import { pastGames } from './past-games';

const LARGEST: Extent = { width: 180, height: 54 };
/** A heading, the days of a week, and the streak. */
const SMALLEST_PANEL = 9;

function panelLines(
  name: PanelName,
  { width, height }: Extent,
  overview: Overview,
  game: number,
  { glyphs, profile, capabilities }: Context,
): Line[] {
  const flag = profileFlag(profile, capabilities.charset, capabilities.platform);
  const panels: Record<PanelName, readonly [string, Drawer]> = {
    bests: ['Bests', (_, room) => bests(overview, room, glyphs, flag)],
    trend: ['Slips per pair, game by game', slipTrend],
    calendar: ['Days played', calendar],
    forgetting: ['How long you remember a card', forgetting],
    games: ['Past games', (_, room) => pastGames(overview.pastGames, game, room, glyphs)],
    duelTrend: ['Slips per pair in duels', duelTrend],
    duels: ['Against the computer', duels],
  };
  const [heading, draw] = panels[name];
  const rule = glyphs.frame.charAt(4).repeat(Math.max(0, width - heading.length - 1));
  const top: Line = [
    { text: `${heading} `, tone: 'strong' },
    { text: rule, tone: 'faint' },
  ];
  const lines = [top, ...draw(overview, { width, height: height - 1 }, glyphs)];
  return lines.slice(0, height).map((line) => cutLine(line, width, glyphs.cut));
}

/** Columns of lines side by side, each padded to the same width. */
const sideBySide = (columns: readonly Line[][], width: number, between: number): Line[] =>
  Array.from({ length: Math.max(...columns.map(({ length }) => length)) }, (_, row) =>
    columns.flatMap(({ [row]: line = [] }, column) => [
      space(column === 0 ? 0 : between),
      ...line,
      space(width - lineWidth(line)),
    ]),
  );

/** The first page ends with how to fill in what is left out. `game` is the chosen past game. */
export function pageLabels(
  page: Page,
  isFirst: boolean,
  overview: Overview,
  game: number,
  context: Context,
): Label[] {
  const { window } = context;
  const top = window.height >= 22 ? 2 : 1;
  const whole = rowsOfWindow(window, top, window.height - 1 - top);
  const area = centredIn(whole, {
    width: Math.min(LARGEST.width, textWidth(window)),
    height: Math.min(LARGEST.height, whole.height),
  });
  const [across, down] = isTall(window) ? [8, 2] : [4, 1];
  const advice = isFirst ? howToFill(overview) : null;
  const ending = advice
    ? paragraph({ text: advice, tone: page.length > 0 ? 'quiet' : 'plain' }, area.width)
    : [];

  // A row gets an equal share of the height that the rows above it have left.
  const blocks: Block[] = [];
  page.forEach((names, row) => {
    const left = area.height - heightOf(blocks) - (page.length > 1 ? ending.length : 0);
    const share = Math.floor(left / (page.length - row)) - down;
    const room = {
      width: Math.floor((area.width + across) / names.length) - across,
      height: Math.max(share, SMALLEST_PANEL),
    };
    const columns = names.map((name) => panelLines(name, room, overview, game, context));
    blocks.push({ lines: sideBySide(columns, room.width, across), rank: 0 }, gap(2, down));
  });
  const lines = fitLines([...blocks, { lines: ending, rank: 1 }], area.height);
  return (page.length > 0 && !isTall(window) ? stackCentred : stackInMiddle)(lines, area);
}
