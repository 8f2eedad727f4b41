import type { Sighting } from './seen';

/** A `single` has been seen and its partner has not; of a `paired` card, both have. */
export type Standing = 'new' | 'single' | 'paired' | 'taken';

/** The pairs still on the table, by how many of their two cards have been seen. */
export interface Tally {
  readonly known: number;
  readonly singles: number;
  readonly unseen: number;
}

/** What a flawless memory holds, built up one sighting at a time. */
export class Knowledge {
  tally: Tally;
  private readonly standings: Standing[];
  private readonly firstOfLetter = new Map<string, number>();
  private readonly partners = new Map<number, number>();

  constructor(cards: number) {
    this.standings = new Array<Standing>(cards).fill('new');
    this.tally = { known: 0, singles: 0, unseen: cards / 2 };
  }

  standing(card: number): Standing {
    return this.standings[card] ?? 'new';
  }

  cardsThatAre(standing: Standing): number[] {
    const cards: number[] = [];
    for (let card = 0; card < this.standings.length; card++) {
      if (this.standings[card] === standing) cards.push(card);
    }
    return cards;
  }

  /** Where the partner lies, if both cards have been seen and are still on the table. */
  partnerOf(card: number): number | undefined {
    return this.standing(card) === 'paired' ? this.partners.get(card) : undefined;
  }

  see({ card, letter }: Sighting): void {
    if (this.standing(card) !== 'new') return;
    const { known, singles, unseen } = this.tally;
    const partner = this.firstOfLetter.get(letter);
    if (partner === undefined) {
      this.firstOfLetter.set(letter, card);
      this.standings[card] = 'single';
      this.tally = { known, singles: singles + 1, unseen: unseen - 1 };
    } else {
      this.partners.set(card, partner).set(partner, card);
      this.standings[card] = this.standings[partner] = 'paired';
      this.tally = { known: known + 1, singles: singles - 1, unseen };
    }
  }

  /** Sees both cards of a guess, and takes them off the table if they match. */
  seeGuess(first: Sighting, second: Sighting): void {
    this.see(first);
    this.see(second);
    if (this.partnerOf(first.card) !== second.card) return;
    this.standings[first.card] = this.standings[second.card] = 'taken';
    this.tally = { ...this.tally, known: this.tally.known - 1 };
  }
}
