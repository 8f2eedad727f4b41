import { Knowledge } from '../engine/knowledge';
import { guessesOf, type Seen, type Sighting } from '../engine/seen';
import { bestSecondCard, newFirstCard, positionValue, secondCards } from './duel-values';
import { NOISE, type Move, type Slip } from './review';

/** Its cost is in pairs of lead. */
export interface DuelMove extends Omit<Move, 'luck'> {
  readonly player: number;
  /** The first player's expected lead after it. */
  readonly lead: number;
}

/** As the first player sees it: lead = opening + luck - slips[0] + slips[1]. */
export interface DuelReview {
  readonly opening: number;
  readonly lead: number;
  readonly slips: readonly [number, number];
  readonly luck: number;
  readonly moves: readonly DuelMove[];
}

interface Judged {
  readonly cost: number;
  readonly slip: Slip | null;
}

export function reviewDuel(seen: Seen, starter: number): DuelReview {
  const knowledge = new Knowledge(seen.cards);
  const slips: [number, number] = [0, 0];
  let [turn, lead] = [starter, 0];
  const sign = () => (turn === 0 ? 1 : -1);
  const expectedLead = () => lead + sign() * positionValue(knowledge.tally);
  const opening = expectedLead();

  const moves = guessesOf(seen).map(([first, second]): DuelMove => {
    const player = turn;
    const one = judgeFirst(knowledge, first);
    knowledge.see(first);
    const two = judgeSecond(knowledge, first, second);
    knowledge.seeGuess(first, second);
    if (first.letter === second.letter) lead += sign();
    else turn = 1 - turn;
    const cost = one.cost + two.cost;
    slips[player === 0 ? 0 : 1] += cost;
    const { slip } = one.cost > two.cost ? one : two;
    return { player, cards: [first.card, second.card], cost, slip, lead: expectedLead() };
  });
  return { opening, lead, slips, luck: lead - opening + slips[0] - slips[1], moves };
}

function judged(
  cost: number,
  kind: Slip['kind'],
  card: number,
  better: number | undefined,
): Judged {
  return cost < NOISE
    ? { cost: 0, slip: null }
    : { cost, slip: better === undefined ? null : { kind, card, better } };
}

function judgeFirst(knowledge: Knowledge, { card }: Sighting): Judged {
  const { tally } = knowledge;
  const standing = knowledge.standing(card);
  const chosen =
    standing === 'new' ? newFirstCard(tally) : bestSecondCard(tally, standing === 'paired');
  const cost = positionValue(tally) - chosen;
  if (tally.known > 0) return judged(cost, 'left', card, knowledge.cardsThatAre('paired')[0]);
  return standing === 'new'
    ? judged(cost, 'showed', card, knowledge.cardsThatAre('single')[0])
    : judged(cost, 'early', card, knowledge.cardsThatAre('new')[0]);
}

function judgeSecond(knowledge: Knowledge, first: Sighting, { card }: Sighting): Judged {
  const partner = knowledge.partnerOf(first.card);
  const values = secondCards(knowledge.tally, partner !== undefined);
  const kind = card === partner ? 'partner' : knowledge.standing(card) === 'new' ? 'new' : 'known';
  const cost = Math.max(...Object.values(values)) - values[kind];
  if (partner !== undefined) return judged(cost, 'partner', first.card, partner);
  const known = [...knowledge.cardsThatAre('single'), ...knowledge.cardsThatAre('paired')];
  return kind === 'new'
    ? judged(
        cost,
        'showed',
        card,
        known.find((other) => other !== first.card),
      )
    : judged(cost, 'seen', card, knowledge.cardsThatAre('new')[0]);
}

/** The guess that cost most, the earliest of equals. -1 if none cost anything. */
export function costliest(moves: readonly DuelMove[], player?: number): number {
  const costs = moves.map((move) =>
    player === undefined || move.player === player ? move.cost : 0,
  );
  const most = Math.max(...costs);
  return most > 0 ? costs.findIndex((cost) => cost > most - NOISE) : -1;
}
