import { winnersOf } from '../src/engine/game';
import { computer, explorer, playOut, type Player } from './games';
import { heading, report } from './measure';

const GAMES = 10_000;

/** The start alternates. */
function pairing(cards: number, one: Player, other: Player) {
  let [wins, draws] = [0, 0];
  for (let n = 0; n < GAMES; n++) {
    const winners = winnersOf(playOut(cards, [one, other], `${n}`, n % 2).game);
    if (winners.length > 1) draws += 1;
    else if (winners[0] === 0) wins += 1;
  }
  const percent = (games: number) => (100 * games) / GAMES;
  const text = [wins, draws, GAMES - wins - draws]
    .map((games) => percent(games).toFixed(1))
    .join(' / ');
  return { wins: percent(wins), score: percent(wins + draws / 2), text };
}

export function benchTournament() {
  heading(`Tournament, ${GAMES} seeded games a pairing: % won / drawn / lost`);
  for (const [stronger, weaker] of [
    ['medium', 'easy'],
    ['hard', 'medium'],
    ['perfect', 'hard'],
  ] as const) {
    const { wins, text } = pairing(16, computer(stronger), computer(weaker));
    report(`${stronger} against ${weaker}, 4x4`, text, {
      text: 'wins at least 70%',
      met: wins >= 70,
    });
  }
  const { score, text } = pairing(52, computer('perfect'), explorer);
  report('perfect against a flawless explorer, 52', text, {
    text: `${score.toFixed(1)}% with a draw as half; about 67%`,
    met: Math.abs(score - 67) < 2,
  });
}
