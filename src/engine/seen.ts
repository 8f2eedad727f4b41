import { isBlind, type Game, type Reveal } from './game';

export interface Sighting {
  readonly card: number;
  readonly letter: string;
}

/** All that somebody at the table has seen. The review and the computer get this, not the deal. */
export interface Seen {
  readonly cards: number;
  readonly reveal: Reveal;
  /** In the order shown, two to a guess. */
  readonly sightings: readonly Sighting[];
}

export function seenOf({ rules, picks, first }: Game): Seen {
  const shown = isBlind(rules) && first !== null ? picks.slice(0, -1) : picks;
  return {
    cards: rules.deal.length,
    reveal: rules.reveal,
    sightings: shown.map((card) => ({ card, letter: rules.deal.charAt(card) })),
  };
}

/** The first card of a guess that is half made. */
export const firstOf = ({ sightings }: Seen): Sighting | undefined =>
  sightings.length % 2 === 1 ? sightings.at(-1) : undefined;

/** The whole guesses among the sightings. */
export function guessesOf({ sightings }: Seen): [Sighting, Sighting][] {
  return sightings.flatMap((second, index) => {
    const first = index % 2 === 1 ? sightings[index - 1] : undefined;
    return first ? [[first, second]] : [];
  });
}
