// The panel over a finished board: the stars, the result, a line of news, and what to do next.
import { starsOf } from '../../../analysis/review';
import { bestLine, challengeLine, winLines, winnerLine } from '../../../messages/ending';
import { scoreList } from '../../../messages/game';
import { playerView } from '../../../records/player-view';
import { count, sum } from '../../../text/numbers';
import { buttons, type Button } from '../../kit/buttons';
import { box, gap, optional, rows } from '../../kit/layout';
import type { Part } from '../../kit/part';
import { lines } from '../../kit/text';
import { largeStars } from '../../scene/celebration';
import type { Rect } from '../../scene/geometry';
import { bySentence } from '../../scene/lines';
import type { Span, Tone } from '../../scene/scene';
import { isTall } from '../../scene/window';
import type { Context, View } from '../../screen';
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
function news(state: State, { table, error }: Context): Span | null {
  const { record, standing, series } = state;
  const challenge = challengeLine(record);
  if (error) return { text: error, tone: 'bad' };
  const rematch = table && rematchLine(table);
  if (rematch) return { text: rematch, tone: 'strong' };
  if (challenge) return { text: challenge, tone: isWonByPerson(state) ? 'good' : 'strong' };
  if (record.daily && standing)
    return { text: `Daily streak: ${count(standing.streak, 'day')}.`, tone: 'strong' };
  if (standing?.best && standing.best !== 'first')
    return { text: bestLine(record, standing.best), tone: 'strong' };
  const games = sum(series);
  return games > 1 && series.length > 1
    ? { text: `Games won: ${scoreList(playerView(record), series)}`, tone: 'quiet' }
    : null;
}

export function winPanel(
  state: State,
  actions: readonly Button<State>[],
  area: Rect,
  context: Context,
): View<State> {
  const { review, panelAt } = state;
  const { window, glyphs, animation, now, capabilities } = context;
  const [isLarge, line] = [isTall(window), news(state, context)];
  const width = Math.min(isLarge ? 70 : WIDEST_TEXT, area.width - 4);
  const said = (span: Span) => lines(bySentence(span, width));
  const words: Part<State>[] = [
    ...sentences(state).map(said),
    // The line is kept free, so that nothing moves when the history has been read.
    ...(line ? optional(1, said(line)) : [gap(3, 1)]),
    gap(2),
    buttons(actions, isLarge ? { width: 20, height: 3 } : { width: 14, height: 1 }),
  ];
  const risen = animation ? Math.floor((now - panelAt) / STAR_MS) : 3;
  const forStars = area.height - 3 - sum(words.map((part) => part(area.width - 4, context).height));
  const room = { width, height: Math.min(isLarge ? 6 : 4, forStars) };
  const stars =
    review &&
    largeStars(Math.min(risen, starsOf(review)), room, glyphs, capabilities.colours === 256);
  const content = rows(gap(4, 1), stars && [lines(stars), gap(2, 1)], words, gap(4, 1));
  const panel = box(content, { covers: true, narrowest: isLarge ? 72 : NARROWEST });
  return rows(panel)(area.width, context).draw(area);
}
