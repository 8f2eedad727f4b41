// The figures of the status bar. In a narrow window, the longer forms give way to shorter ones.
import { animalOf, pairsText, playerName, playerTag, withAnimal } from '../../../messages/game';
import { colourOf, isSoloView, type PlayerView } from '../../../records/player-view';
import type { Glyphs } from '../../../text/glyphs';
import { clock } from '../../../text/numbers';
import { limited } from '../../../text/typing';
import { figure } from '../../modes/look';
import { lookOfMode } from '../../modes/looks';
import { toneOf } from '../../scene/cards';
import type { Rect } from '../../scene/geometry';
import { lineWidth, space } from '../../scene/lines';
import type { Line, StatusView } from '../../scene/scene';

const SHORT_NAME = 6;

const joined = (items: readonly Line[], gap: number): Line =>
  items.flatMap((item, index) => (index === 0 ? item : [space(gap), ...item]));

export function statusOf(
  view: PlayerView,
  clockMs: number,
  rect: Rect,
  glyphs: Glyphs,
): StatusView {
  const time: Line = [{ text: clock(clockMs), tone: 'quiet' }];
  const figures = lookOfMode(view.mode).figures(view, glyphs);
  const kind: Line[] = kindOf(view).map((text) => [{ text, tone: 'quiet' }]);
  const [whole = [], short = [], shortest = []] = [Infinity, SHORT_NAME, 0].map((most) =>
    scores(view, most, glyphs),
  );
  const [first = [], ...others] = figures;
  const fewest =
    others.length > 0 ? [first, ...others.slice(-1)] : [[{ text: pairsText(view) }], time];
  const forms = [
    { left: joined([...whole, ...kind], 3), right: joined([...figures, time], 3) },
    { left: joined(whole, 3), right: joined([...figures, time], 3) },
    ...(others.length > 0 ? [{ left: joined(whole, 3), right: joined(figures, 2) }] : []),
    { left: joined(short, 2), right: joined(fewest, 2) },
  ];
  const fitting = forms.find(
    ({ left, right }) => lineWidth(left) + lineWidth(right) + 4 <= rect.width,
  );
  // A mode with several figures cannot do without its first and last.
  const least =
    others.length > 0
      ? { left: shortest[0] ?? [], right: joined(fewest, 2) }
      : { left: joined(shortest, 1), right: time };
  const turn = !isSoloView(view) && !view.over && { colour: colourOf(view, view.turn) };
  return { rect, ...turn, ...(fitting ?? least) };
}

/** What a player could not tell from the board. */
const kindOf = ({ daily, isUnranked, mark, scores }: PlayerView): string[] =>
  [
    daily && 'daily',
    isUnranked && scores.length === 1 && 'practice',
    mark && `board ${mark}`,
  ].filter((word) => typeof word === 'string');

/** Names are cut to `most` characters. With none, or if they are then alike, a player goes by a tag. */
function scores(view: PlayerView, most: number, glyphs: Glyphs): Line[] {
  const { pointer, hearts } = glyphs;
  if (isSoloView(view)) {
    const animal = most === Infinity ? animalOf(view.people[0], glyphs) : '';
    const beat =
      view.beat === null
        ? []
        : [figure('To beat', view.mode.boards ? view.mode.words.score(view.beat) : view.beat)];
    return [
      [{ text: animal && `${animal} ` }, ...figure('Guesses', view.guesses)],
      ...beat,
      figure(most === 0 && view.beat ? 'Best' : 'Best possible', view.size.cards / 2),
    ];
  }
  const names = view.scores.map((_, player) => limited(playerName(view, player), most));
  const { left = 0, all = 0 } = view.tries ?? {};
  const tries = ` ${hearts[0]}`.repeat(left) + ` ${hearts[1]}`.repeat(all - left);
  const areDistinct = new Set(names).size === names.length;
  return view.scores.map((score, player): Line => {
    const name =
      most === 0 || !areDistinct
        ? playerTag(view, player, glyphs)
        : withAnimal(names[player] ?? '', view.people[player], glyphs);
    const hasTurn = player === view.turn && !view.over;
    return [
      {
        text: `${hasTurn ? pointer : ' '}${most === 0 ? '' : ' '}${name}: ${score}`,
        tone: hasTurn || view.over ? toneOf(view, player) : 'quiet',
      },
      { text: hasTurn ? tries : '', tone: toneOf(view, player) },
    ];
  });
}
