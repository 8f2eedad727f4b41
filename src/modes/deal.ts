// From a setup to a game that is dealt, and from one board of a run to the next.
import { shuffleDeal } from '../engine/deal';
import { cardsIn, facesFor, makeDeck, pairsOn, type Deck } from '../engine/deck';
import { newGame, triesFor, type Rules } from '../engine/game';
import { makeRandom } from '../engine/random';
import { sizeFor, type Size } from '../engine/size';
import { ALONE, levelOf, peopleIn, playersIn, revealOf } from '../records/seating';
import { boardsFilledBy, type Mode } from '../records/mode';
import { visitor } from '../records/person';
import { seedOf, type GameRecord, type Run } from '../records/record';
import { defaultSize, type Setup } from '../records/setup';
import { DAILY, isTodaysDeal } from './daily';
import { SINGLE } from './single';

/** What dealing needs from the world. The two seeds must be drawn apart from each other. */
export interface Seeds {
  readonly id: string;
  readonly dealSeed: string;
  readonly opponentSeed: string;
}

export const soloSetup = (deck: Deck): Setup => ({
  mode: SINGLE,
  size: defaultSize(deck),
  anyShape: true,
  deck,
  list: null,
  seating: ALONE,
  people: [],
  tries: [],
  starter: 0,
  seed: null,
  deal: null,
  beat: null,
});

/** The first board, which the deck has to fill. */
export const firstBoardOf = ({ mode, size }: Pick<Setup, 'mode' | 'size'>): Size =>
  mode.boards?.[0] === undefined ? size : sizeFor(mode.boards[0]);

/** The mode of the game after this one. Today's deal counts only once. */
export const modeAfter = (mode: Mode): Mode => (mode.countsOnce ? SINGLE : mode);

export function dealGame(setup: Setup, seeds: Seeds, today: string): GameRecord {
  const { size, deck, seating, starter, seed } = setup;
  const people = Array.from(
    { length: peopleIn(seating) },
    (_, seat) => setup.people[seat] ?? visitor('', seat),
  );
  const mode = isTodaysDeal(setup, today) ? DAILY : setup.mode;
  const drawnSeed = seed === null && setup.deal === null ? seeds.dealSeed : null;
  const random = makeRandom(seed ?? seeds.dealSeed);
  // A run draws its pairs by laying out its largest board.
  const cards = mode.boards ? Math.max(2, ...boardsFilledBy(mode, cardsIn(deck) / 2)) : size.cards;
  const deal = setup.deal ?? shuffleDeal(cards, random);
  const faces = facesFor(deal, deck, setup.deal === null ? random : null);
  const ways = faces.toSorted().flatMap((face) => {
    const way = deck.photos?.get(face);
    return way === undefined ? [] : [[face, way] as const];
  });
  const [players, level] = [playersIn(seating), levelOf(seating)];
  const rules = {
    reveal: revealOf(seating),
    players,
    starter,
    tries: triesFor(
      setup.tries.length > 0 ? setup.tries : people.map(({ tries }) => tries),
      players,
    ),
  };
  // With a chosen deal the computer must play alike each time, but its seed may not reveal the deal.
  const opponentSeed = drawnSeed === null ? 'fixed' : seeds.opponentSeed;
  const record = {
    id: seeds.id,
    mode,
    deck: deck.name,
    list: setup.list,
    ...(deck.photos && { photos: new Map(ways) }),
    opponent: level && { level, seed: opponentSeed },
    people,
    seed,
    drawnSeed,
    daily: mode.countsOnce ? seed : null,
    beat: players === 1 ? setup.beat : null,
    isUnranked: setup.deal !== null,
    elapsedMs: 0,
  };
  return mode.boards
    ? { ...record, ...boardOfRun(record, rules, { pairs: pairsOn(deal, faces), cleared: [] }) }
    : { ...record, game: newGame({ ...rules, deal }), columns: size.columns, faces };
}

export const nextBoard = (record: GameRecord, run: Run): GameRecord => ({
  ...record,
  ...boardOfRun(record, record.game.rules, { ...run, cleared: [...run.cleared, record.game] }),
});

/** The game as it stood at the end of each of its boards. */
export function boardsOf(record: GameRecord): GameRecord[] {
  const { run } = record;
  const earlier = run?.cleared.map((game, at) => ({
    ...record,
    ...boardOfRun(record, game.rules, { ...run, cleared: run.cleared.slice(0, at) }),
    game,
  }));
  return [...(earlier ?? []), record];
}

/** Each board follows from the seed and its number. */
function boardOfRun(
  record: Pick<GameRecord, 'mode' | 'seed' | 'drawnSeed' | 'deck'>,
  rules: Omit<Rules, 'deal'>,
  run: Run,
): Pick<GameRecord, 'run' | 'game' | 'columns' | 'faces'> {
  const board = run.cleared.length;
  const size = sizeFor(boardsFilledBy(record.mode, run.pairs.length)[board] ?? 2);
  const random = makeRandom(`${seedOf(record) ?? ''} ${record.mode.name} ${board}`);
  const deal = shuffleDeal(size.cards, random);
  const faces = facesFor(deal, makeDeck(record.deck, run.pairs), random);
  return { run, game: newGame({ ...rules, deal }), columns: size.columns, faces };
}
