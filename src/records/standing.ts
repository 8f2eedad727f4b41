// How a finished game stands among the others.
import { isSolo, winnersOf } from '../engine/game';
import { ranksAbove, type Score } from './mode';
import { scoreOf, type FinishedRecord, type GameRecord } from './record';
import { StatsCollector, type Best } from './stats';
import { streakOf } from './streak';

export interface Standing {
  /** What a single board has improved on. */
  readonly best: Best | null;
  /** For a run of boards: the best of the others in its mode. */
  readonly bestRun: Score | null;
  /** The guesses of each day's deal, and on how many days running one was played. */
  readonly dailies: ReadonlyMap<string, number>;
  readonly streak: number;
  /** The games between the same players, oldest first: the winner's seat in this game, or null for a draw. */
  readonly series: readonly (number | null)[];
}

/** A seat without a name stands for itself. Against the computer, the person is always the same. */
const playersIn = ({ game, names, opponent }: GameRecord): string[] =>
  Array.from(
    { length: game.rules.players },
    (_, seat) => (!opponent && names[seat]?.toLowerCase()) || ` ${seat}`,
  );

/** Takes the other games one at a time, so that they need not fit in memory. */
export class StandingCollector {
  private readonly others = new StatsCollector();
  private readonly dailies = new Map<string, number>();
  private readonly series: (number | null)[] = [];
  private readonly players: readonly string[];

  constructor(private readonly record: GameRecord) {
    this.players = playersIn(record);
  }

  add(other: FinishedRecord): void {
    this.others.add(other);
    this.addAlways(other);
  }

  standing(today: string): Standing {
    const { record, others, dailies, series } = this;
    this.addAlways(record);
    const bestRun = others.runs.get(record.mode)?.best ?? null;
    return {
      best: others.bestOf(record),
      bestRun,
      dailies,
      streak: streakOf(dailies.keys(), today).current,
      series,
    };
  }

  /** What the game itself counts toward too. */
  private addAlways(other: GameRecord): void {
    const { daily, game, isUnranked, opponent } = other;
    if (daily && (!isUnranked || !this.dailies.has(daily))) this.dailies.set(daily, game.guesses);
    if (isSolo(game) || game.rules.players !== this.players.length) return;
    const players = playersIn(other);
    if (
      opponent?.level !== this.record.opponent?.level ||
      !players.every((one) => this.players.includes(one))
    )
      return;
    const [winner = 0, ...others] = winnersOf(game);
    const name = players[winner] ?? '';
    this.series.push(
      others.length > 0
        ? null
        : this.players[winner] === name
          ? winner
          : this.players.indexOf(name),
    );
  }
}

/** A first run beats nothing, so it is no best. */
export const isBestRun = (record: GameRecord, { bestRun }: Standing): boolean =>
  !record.isUnranked && bestRun !== null && ranksAbove(record.mode, scoreOf(record), bestRun);
