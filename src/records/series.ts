// The games between the same players, and the tries that would keep them fair.
import { isSolo, MAX_TRIES, scoresOf, winnersOf } from '../engine/game';
import { profileKey } from '../text/profile-name';
import { knowsPlayers, type GameRecord } from './record';

/** By the seats that its players have in the latest game. */
export interface SeriesGame {
  /** Several, in a draw. */
  readonly winners: readonly number[];
  readonly tries: readonly number[];
}

/** A seat without a name stands for itself. Against the computer, the person is always the same. */
function whoPlayed({ game, people, opponent }: GameRecord, byName: boolean): string[] {
  return Array.from({ length: game.rules.players }, (_, seat) => {
    const { id = null, name = '' } = opponent ? {} : (people[seat] ?? {});
    return id !== null && !byName ? `player ${id}` : profileKey(name) || ` ${seat}`;
  });
}

/** Null unless the same players played both games. */
export function inSeries(other: GameRecord, latest: GameRecord): SeriesGame | null {
  const { players, tries } = other.game.rules;
  if (isSolo(other.game) || players !== latest.game.rules.players) return null;
  if (other.opponent?.level !== latest.opponent?.level) return null;
  // A game that knows only names is in one history, so among several profiles it would count for one.
  const byName = !knowsPlayers(other) && latest.people.filter(({ id }) => id).length < 2;
  const [then, now] = [whoPlayed(other, byName), whoPlayed(latest, byName)];
  if (then.toSorted().join('\n') !== now.toSorted().join('\n')) return null;
  const seatsThen = now.map((who, seat) => (then[seat] === who ? seat : then.indexOf(who)));
  return {
    winners: winnersOf(other.game).map((seat) => seatsThen.indexOf(seat)),
    tries: seatsThen.map((seat) => tries?.[seat] ?? 1),
  };
}

/** Null for a draw. */
export const winnerOf = ({ winners: [winner, ...others] }: SeriesGame): number | null =>
  others.length === 0 ? (winner ?? null) : null;

export const winsOf = (seat: number, series: readonly SeriesGame[]): number =>
  series.filter((game) => winnerOf(game) === seat).length;

export interface FairOffer {
  readonly seat: number;
  /** They have won three in a row, and would have one try fewer. Otherwise they have lost three. */
  readonly hasWon: boolean;
  /** Everyone's, once it is taken. */
  readonly tries: readonly number[];
}

const IN_A_ROW = 3;

/** A change of someone's tries is given three games to show what it does. */
export function fairOffer(record: GameRecord, series: readonly SeriesGame[]): FairOffer | null {
  const games = series.slice(-IN_A_ROW);
  const tries = games.at(-1)?.tries ?? [];
  if (games.length < IN_A_ROW) return null;
  const triesOf = (seat: number) => tries[seat] ?? 1;
  const seats = [...record.people.keys()].filter((seat) =>
    games.every((game) => game.tries[seat] === tries[seat]),
  );
  const pairs = scoresOf(record.game);
  const winner = seats.find(
    (seat) => triesOf(seat) > 1 && games.every((game) => winnerOf(game) === seat),
  );
  const [loser] = seats
    .filter((seat) => triesOf(seat) < MAX_TRIES)
    .filter((seat) => games.every(({ winners }) => !winners.includes(seat)))
    .sort((a, b) => (pairs[a] ?? 0) - (pairs[b] ?? 0));
  const [seat, hasWon] = [winner ?? loser, winner !== undefined];
  if (seat === undefined) return null;
  return { seat, hasWon, tries: tries.with(seat, triesOf(seat) + (hasWon ? -1 : 1)) };
}
