// The figures of the status bar. In a narrow window, the longer forms give way to shorter ones.
import { HEARTS, type Climb } from '../../../engine/climb';
import { pairsText, playerName, playerTag } from '../../../messages/game';
import { isSoloView, pairsFound, type PlayerView } from '../../../records/player-view';
import type { Glyphs } from '../../../text/glyphs';
import { clock } from '../../../text/numbers';
import { limited } from '../../../text/typing';
import type { Rect } from '../../scene/geometry';
import { lineWidth, space } from '../../scene/lines';
import type { Line, StatusView } from '../../scene/scene';

const SHORT_NAME = 6;
const MOST_DOTS = 12;

const figure = (name: string, value: string | number): Line => [
  { text: `${name} `, tone: 'quiet' },
  { text: String(value), tone: 'strong' },
];

const joined = (items: readonly Line[], gap: number): Line =>
  items.flatMap((item, index) => (index === 0 ? item : [space(gap), ...item]));

export function statusOf(
  view: PlayerView,
  clockMs: number,
  rect: Rect,
  glyphs: Glyphs,
): StatusView {
  const time: Line = [{ text: clock(clockMs), tone: 'quiet' }];
  const pairs: Line = [{ text: 'Pairs ', tone: 'quiet' }, ...pairDots(view, glyphs)];
  const kind: Line[] = kindOf(view).map((text) => [{ text, tone: 'quiet' }]);
  const [whole, short, shortest] = [Infinity, SHORT_NAME, 0].map((most) =>
    scores(view, most, glyphs),
  );
  const forms = view.climb
    ? climbForms(view, view.climb, time, glyphs)
    : [
        { left: joined([...(whole ?? []), ...kind], 3), right: joined([pairs, time], 3) },
        { left: joined(whole ?? [], 3), right: joined([pairs, time], 3) },
        { left: joined(short ?? [], 2), right: joined([[{ text: pairsText(view) }], time], 2) },
      ];
  const fitting = forms.find(
    ({ left, right }) => lineWidth(left) + lineWidth(right) + 4 <= rect.width,
  );
  const least = view.climb ? forms.at(-1) : undefined;
  const turn = !isSoloView(view) && !view.over && { player: view.turn };
  return {
    rect,
    ...turn,
    ...(fitting ?? least ?? { left: joined(shortest ?? [], 1), right: time }),
  };
}

function climbForms(view: PlayerView, climb: Climb, time: Line, glyphs: Glyphs) {
  const [full, lost, broken] = glyphs.hearts;
  const heartAt = (at: number): Line => {
    if (at < climb.hearts) return [{ text: full, tone: 'heart' }];
    return [
      at === climb.hearts && view.lapse
        ? { text: broken, tone: 'heart' }
        : { text: lost, tone: 'quiet' },
    ];
  };
  const hearts = joined(
    Array.from({ length: HEARTS }, (_, at) => heartAt(at)),
    1,
  );
  const board: Line = [
    ...figure('Board', climb.board + 1),
    { text: ` of ${climb.boards}`, tone: 'quiet' },
  ];
  const [guesses, score] = [figure('Guesses', view.guesses), figure('Score', climb.score)];
  const left = joined([guesses, figure('Best possible', view.size.cards / 2)], 3);
  const practice: Line[] = view.isUnranked ? [[{ text: 'practice', tone: 'quiet' }]] : [];
  return [
    { left: joined([left, ...practice], 3), right: joined([hearts, board, score, time], 3) },
    { left, right: joined([hearts, board, score, time], 3) },
    { left, right: joined([hearts, board, score], 2) },
    { left: guesses, right: joined([hearts, score], 2) },
  ];
}

/** What a player could not tell from the board. */
const kindOf = ({ daily, isUnranked, mark, scores }: PlayerView): string[] =>
  [
    daily && 'daily',
    isUnranked && scores.length === 1 && 'practice',
    mark && `board ${mark}`,
  ].filter((word) => typeof word === 'string');

function pairDots(view: PlayerView, { dots }: Glyphs): Line {
  const [found, all] = [pairsFound(view), view.size.cards / 2];
  if (all > MOST_DOTS) return [{ text: pairsText(view), tone: 'strong' }];
  return [
    { text: dots[0].repeat(found), tone: isSoloView(view) ? 'good' : 'plain' },
    { text: dots[1].repeat(all - found), tone: 'faint' },
  ];
}

/** Names are cut to `most` characters. With none, or if they are then alike, a player goes by a tag. */
function scores(view: PlayerView, most: number, { pointer, hearts }: Glyphs): Line[] {
  if (isSoloView(view)) {
    const beat = view.beat === null ? [] : [figure('To beat', view.beat)];
    return [
      figure('Guesses', view.guesses),
      ...beat,
      figure(most === 0 && view.beat ? 'Best' : 'Best possible', view.size.cards / 2),
    ];
  }
  const names = view.scores.map((_, player) => limited(playerName(view, player), most));
  const { left = 0, all = 0 } = view.tries ?? {};
  const tries = ` ${hearts[0]}`.repeat(left) + ` ${hearts[1]}`.repeat(all - left);
  const areDistinct = new Set(names).size === names.length;
  return view.scores.map((score, player): Line => {
    const name = most === 0 || !areDistinct ? playerTag(view, player) : (names[player] ?? '');
    const hasTurn = player === view.turn && !view.over;
    return [
      {
        text: `${hasTurn ? pointer : ' '}${most === 0 ? '' : ' '}${name}: ${score}`,
        tone: hasTurn || view.over ? { player } : 'quiet',
      },
      { text: hasTurn ? tries : '', tone: { player } },
    ];
  });
}
