import { oneOf, type Random } from '../engine/random';
import { firstOf, guessesOf, type Seen } from '../engine/seen';
import { neighboursOf } from '../engine/size';

interface MemoryModel {
  /** The guesses after which half of the cards seen once are forgotten. */
  readonly halfLife: number;
  /** How often it reaches for a neighbour of the card that it wants. */
  readonly clumsiness: number;
}

/** Plays greedily on what it still recalls, and explores among the other cards. */
export function forgetfulPick(
  model: MemoryModel,
  seen: Seen,
  columns: number,
  memory: Random,
  choice: Random,
): number | undefined {
  const recalled = recall(model, seen, memory);
  const first = firstOf(seen);
  const faceDown = cardsLeft(seen).filter((card) => card !== first?.card);
  const partnerOf = (card: number) =>
    recalled.has(card)
      ? faceDown.find((other) => other !== card && recalled.get(other) === recalled.get(card))
      : undefined;
  const explore = () =>
    oneOf(
      faceDown.filter((card) => !recalled.has(card)),
      choice,
    );

  if (!first) return faceDown.find((card) => partnerOf(card) !== undefined) ?? explore();
  const partner = partnerOf(first.card);
  if (partner === undefined) return explore();
  if (choice.unit() > model.clumsiness) return partner;
  const beside = neighboursOf({ cards: seen.cards, columns }, partner);
  return (
    oneOf(
      beside.filter((card) => faceDown.includes(card)),
      choice,
    ) ?? partner
  );
}

/** Each sighting lasts a random time, longer for a card that has been shown more often. */
function recall(
  { halfLife }: MemoryModel,
  { sightings }: Seen,
  memory: Random,
): Map<number, string> {
  const now = Math.floor(sightings.length / 2);
  const timesShown = new Map<number, number>();
  const recalled = new Map<number, string>();
  sightings.forEach(({ card, letter }, index) => {
    const times = (timesShown.get(card) ?? 0) + 1;
    timesShown.set(card, times);
    const lasts = halfLife * times * -Math.log2(memory.unit());
    if (now - Math.floor(index / 2) <= lasts) recalled.set(card, letter);
    else recalled.delete(card);
  });
  return recalled;
}

function cardsLeft(seen: Seen): number[] {
  const left = new Set(Array(seen.cards).keys());
  for (const [first, second] of guessesOf(seen)) {
    if (first.letter !== second.letter) continue;
    left.delete(first.card);
    left.delete(second.card);
  }
  return [...left];
}
