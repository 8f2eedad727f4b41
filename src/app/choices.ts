// What the size prompt offers.
import { cardsIn, type Deck } from '../engine/deck';
import { MAX_PLAYERS } from '../engine/game';
import { LEVELS } from '../engine/opponent';
import type { Setup } from '../engine/round';
import { makeSize, sizeFor, type Size } from '../engine/size';
import type { Model, PromptRow } from './model';

export interface Choice {
  readonly label: string;
  readonly chosen: boolean;
  /** The setup once this is chosen. */
  readonly setup: Setup;
}

const PRESET_CARDS = [4, 6, 12, 16, 20, 24, 36, 52];
const PEOPLE = Array.from({ length: MAX_PLAYERS - 1 }, (_, index) => index + 2);

function presetsFor(deck: Deck): Size[] {
  const most = cardsIn(deck);
  return [...PRESET_CARDS.filter((cards) => cards < most), most].map(sizeFor);
}

export function choicesFor({ prompt, decks }: Model, row: Exclude<PromptRow, 'resume'>): Choice[] {
  const { setup, text } = prompt;
  switch (row) {
    case 'size':
      return presetsFor(setup.deck).map((size) => ({
        label: makeSize(size),
        chosen: text === '' && makeSize(size) === makeSize(setup.size),
        setup: { ...setup, size },
      }));
    case 'seats':
      return [1, ...LEVELS, ...PEOPLE].map((seats) => ({
        label: seats === 1 ? 'solo' : seats === 2 ? '2 players' : String(seats),
        chosen: seats === setup.seats,
        setup: { ...setup, seats, reveal: seats === 1 ? setup.reveal : 'each' },
      }));
    case 'deck':
      return decks.map((deck) => ({
        label: deck.name,
        chosen: deck === setup.deck,
        setup: {
          ...setup,
          deck,
          size: setup.size.cards > cardsIn(deck) ? sizeFor(cardsIn(deck)) : setup.size,
        },
      }));
    case 'reveal':
      return [
        {
          label: 'each card',
          chosen: setup.reveal === 'each',
          setup: { ...setup, reveal: 'each' },
        },
        {
          label: 'both at once',
          chosen: setup.reveal === 'both',
          setup: { ...setup, reveal: 'both', seats: 1 },
        },
      ];
  }
}

export function rowsOfPrompt({ saves }: Model): PromptRow[] {
  const rows: PromptRow[] = ['size', 'seats', 'deck', 'reveal'];
  return saves.length > 0 ? [...rows, 'resume'] : rows;
}
