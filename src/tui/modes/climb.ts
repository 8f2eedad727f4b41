// The look of the climb: hearts in the status bar, and at the end the score beside the stairs.
import { HEARTS } from '../../engine/hearts';
import { challengeLine } from '../../messages/ending';
import {
  CLIMB,
  climbRankLine,
  endLine,
  hasClearedAll,
  isAtTop,
  levelLine,
} from '../../modes/climb';
import { playerView, type PlayerView } from '../../records/player-view';
import { isBestRun } from '../../records/standing';
import type { Glyphs } from '../../text/glyphs';
import { clock } from '../../text/numbers';
import { largeFigure } from '../kit/figure';
import { blankLine, columns, gap, narrow, optional, rows } from '../kit/layout';
import type { Parts } from '../kit/part';
import { lines, text } from '../kit/text';
import { flow } from '../scene/lines';
import type { Line, Span } from '../scene/scene';
import { isTall } from '../scene/window';
import { present, type Context } from '../screen';
import { stairs } from './climb-stairs';
import { bestOfRun, isWonByPerson, runFigures, type ModeLook, type Outcome } from './look';

const STEP_MS = 60;
/** More than anything else in the game earns. */
const SHOWERS_AT_TOP = 5;

function hearts(view: PlayerView, { hearts: [full, lost, broken] }: Glyphs): Line {
  const left = view.hearts?.left ?? 0;
  const heartAt = (at: number): Span => {
    if (at < left) return { text: full, tone: 'heart' };
    return at === left && view.lapse
      ? { text: broken, tone: 'heart' }
      : { text: lost, tone: 'quiet' };
  };
  return Array.from({ length: HEARTS }, (_, at) => [{ text: ' ' }, heartAt(at)])
    .flat()
    .slice(1);
}

const isTriumph = (outcome: Outcome): boolean =>
  outcome.record.beat === null
    ? outcome.standing !== null && isBestRun(outcome.record, outcome.standing)
    : isWonByPerson(outcome);

function result(outcome: Outcome, context: Context): Parts {
  const { record, standing, resultAt } = outcome;
  const { window, animation, now } = context;
  const view = present(context.game);
  const [challenge, rank] = [
    challengeLine(record),
    standing ? climbRankLine(record, standing) : '',
  ];
  const score = rows(
    largeFigure(view.score, 'star'),
    blankLine(),
    lines([
      [
        { text: view.score === 1 ? 'pair' : 'pairs', tone: 'strong' },
        { text: ` in ${clock(record.elapsedMs)}`, tone: 'quiet' },
      ],
    ]),
  );
  const risen = animation ? (now - resultAt) / STEP_MS : Infinity;
  const steps = stairs(view, standing?.bestRun?.score ?? null, risen, context);
  const width = Math.min(window.width - 2, isTall(window) ? 150 : 76);
  return [
    narrow(width, columns([score, steps], 2, [Math.round(0.39 * width)])),
    gap('late'),
    lines((room) =>
      flow(
        [
          [{ text: endLine(view), tone: hasClearedAll(view) ? 'good' : 'strong' }],
          [{ text: rank, tone: isTriumph(outcome) ? 'good' : 'plain' }],
        ],
        room,
        1,
      ),
    ),
    challenge
      ? text(challenge, isTriumph(outcome) ? 'good' : 'plain')
      : optional('last', text(levelLine(view))),
  ];
}

export const CLIMB_LOOK: ModeLook = {
  title: 'Climb',
  key: 'u',
  standing: bestOfRun(CLIMB),
  help: {
    title: 'How to climb',
    rules:
      'Clear ever larger boards. A miss is free, unless you had seen the partner of its first card, or its second card.',
    heading: 'Your climb',
    terms: [
      ['heart', 'forgetting costs one'],
      ['board', 'clearing one gives a heart back, up to three'],
      ['score', 'the pairs found, 125 at the top'],
    ],
  },
  figures: (view, glyphs) => [hearts(view, glyphs), ...runFigures(view)],
  result,
  again: () => 'Climb again',
  showers: (outcome) =>
    isAtTop(playerView(outcome.record)) ? SHOWERS_AT_TOP : Number(isTriumph(outcome)),
};
