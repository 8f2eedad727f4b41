// The panel over a finished board: the stars, the result, a line of news, and what to do next.
import { starsOf } from '../../../analysis/review';
import { bestLine, challengeLine, winLines, winnerLine } from '../../../messages/ending';
import { scoreList } from '../../../messages/game';
import { playerView } from '../../../records/player-view';
import { count } from '../../../text/numbers';
import { fitLines, gap, heightOf, type Block } from '../../scene/blocks';
import { buttonLines, type Button } from '../../scene/buttons';
import { largeStars } from '../../scene/celebration';
import { centredIn, clamp, inset, type Rect } from '../../scene/geometry';
import { lineWidth, bySentence, stackCentred } from '../../scene/lines';
import { isTall } from '../../scene/page';
import type { Scene, Span, Tone } from '../../scene/scene';
import type { Context } from '../../screen';
import type { TableView } from '../../table';
import { isWonByPerson, type State } from './state';

export const STAR_MS = 220;
const WIDEST_TEXT = 56;
const NARROWEST = 46;

function sentences(state: State): Span[] {
  const { record, review } = state;
  const tone: Tone = isWonByPerson(state) ? 'good' : 'strong';
  if (!review)
    return [
      { text: winnerLine(record), tone },
      { text: scoreList(playerView(record)) },
      ...(state.duel ? [{ text: state.duel, target: { key: 'v' } }] : []),
    ];
  const [congratulation, verdict] = winLines(record.game);
  const [cheer = '', score = ''] = congratulation.split(/(?<=!) /);
  return [{ text: cheer, tone: 'good' }, { text: score }, { text: verdict }];
}

function rematchLine({ seat, players }: TableView): string | null {
  const namesOf = (wants: boolean) =>
    players
      .flatMap(({ name, wantsRematch }) => (wantsRematch === wants ? [name] : []))
      .join(' and ');
  if (players[seat]?.wantsRematch) return namesOf(false) && `Waiting for ${namesOf(false)}.`;
  return namesOf(true) && `${namesOf(true)} would like a rematch.`;
}

/** The one thing most worth saying. A first game beats nothing, so it is no best. */
function news(state: State, table: TableView | null): Span | null {
  const { record, standing, series, error } = state;
  const challenge = challengeLine(record);
  if (error) return { text: error, tone: 'bad' };
  const rematch = table && rematchLine(table);
  if (rematch) return { text: rematch, tone: 'strong' };
  if (challenge) return { text: challenge, tone: isWonByPerson(state) ? 'good' : 'strong' };
  if (record.daily && standing)
    return { text: `Daily streak: ${count(standing.streak, 'day')}.`, tone: 'strong' };
  if (standing?.best && standing.best !== 'first')
    return { text: bestLine(record, standing.best), tone: 'strong' };
  const games = series.reduce((a, b) => a + b, 0);
  return games > 1 && series.length > 1
    ? { text: `Games won: ${scoreList(playerView(record), series)}`, tone: 'quiet' }
    : null;
}

export function winPanel(
  state: State,
  buttons: readonly Button[],
  area: Rect,
  context: Context,
): Scene {
  const { review, panelAt } = state;
  const { window, glyphs, animation, now } = context;
  const [isLarge, line] = [isTall(window), news(state, context.table)];
  const width = Math.min(isLarge ? 70 : WIDEST_TEXT, area.width - 4);
  const text = (span: Span, rank: number): Block => ({ lines: bySentence(span, width), rank });
  const words = [
    ...sentences(state).map((span) => text(span, 0)),
    // The line is kept free, so that nothing moves when the history has been read.
    line ? text(line, 1) : gap(3),
    gap(2, isLarge ? 2 : 1),
    { lines: buttonLines(buttons, width, isLarge ? 20 : 14, isLarge ? 3 : 1), rank: 0 },
  ];
  const risen = animation ? Math.floor((now - panelAt) / STAR_MS) : 3;
  const forStars = { width, height: Math.min(isLarge ? 6 : 4, area.height - 3 - heightOf(words)) };
  const stars = review
    ? [
        {
          lines: largeStars(
            Math.min(risen, starsOf(review)),
            forStars,
            glyphs,
            context.capabilities.colours === 256,
          ),
          rank: 0,
        },
        gap(2),
      ]
    : [];
  const lines = fitLines([gap(4), ...stars, ...words, gap(4)], area.height - 2);

  const widest = Math.max(...lines.map(lineWidth));
  const extent = {
    width: Math.min(area.width, clamp(widest + 6, isLarge ? 72 : NARROWEST, Infinity)),
    height: lines.length + 2,
  };
  const rect = centredIn(area, extent);
  return {
    panels: [{ rect, focused: false, covers: true }],
    labels: stackCentred(lines, inset(rect, 1, 1)),
  };
}
