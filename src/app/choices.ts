// What the size prompt offers.
import { cardsIn, type Deck } from '../engine/deck';
import { MAX_PLAYERS } from '../engine/game';
import { LEVELS, type Level } from '../opponents/opponent';
import type { Setup } from '../records/record';
import { formatSize, sizeFor, type Size } from '../engine/size';
import type { Model, PromptRow } from './model';

export interface Choice {
  readonly label: string;
  /** What it means, where the label does not say. */
  readonly about?: string;
  readonly chosen: boolean;
  /** The setup once this is chosen. */
  readonly setup: Setup;
}

const PRESET_CARDS = [4, 6, 12, 16, 20, 24, 36, 52];
const PEOPLE = Array.from({ length: MAX_PLAYERS - 1 }, (_, index) => index + 2);

const MEMORIES: Readonly<Record<Level, string>> = {
  easy: 'forgets almost at once',
  medium: 'remembers the last few guesses',
  hard: 'seldom forgets',
  perfect: 'never forgets, and plays to win',
};

const DECKS = new Map([
  ['letters', 'A matches A. For your own words, run: memory --deck FILE'],
  ['emoji', 'Each picture matches its twin.'],
  ['sums', '3 + 4 matches 7.'],
  ['hiragana', 'A Japanese kana matches its reading.'],
]);

const aboutPeople = (people: number) =>
  people === 1 ? 'On your own, against par.' : `${people} people take turns at this keyboard.`;

function presetsFor(deck: Deck): Size[] {
  const most = cardsIn(deck);
  return [...PRESET_CARDS.filter((cards) => cards < most), most].map(sizeFor);
}

export function choicesFor({ prompt, decks }: Model, row: Exclude<PromptRow, 'resume'>): Choice[] {
  const { setup, text } = prompt;
  switch (row) {
    case 'size':
      return presetsFor(setup.deck).map((size) => ({
        label: formatSize(size),
        chosen: text === '' && formatSize(size) === formatSize(setup.size),
        setup: { ...setup, size },
      }));
    case 'seats':
      return [1, ...LEVELS, ...PEOPLE].map((seats) => ({
        label: seats === 1 ? 'solo' : seats === 2 ? '2 players' : String(seats),
        about:
          typeof seats === 'number'
            ? aboutPeople(seats)
            : `Against the computer, which ${MEMORIES[seats]}.`,
        chosen: seats === setup.seats,
        setup: { ...setup, seats, reveal: seats === 1 ? setup.reveal : 'each' },
      }));
    case 'deck':
      return decks.map((deck) => ({
        label: deck.name,
        about: DECKS.get(deck.name) ?? `Your own list, which fills up to ${cardsIn(deck)} cards.`,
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
          about: 'A card turns as soon as you pick it.',
          chosen: setup.reveal === 'each',
          setup: { ...setup, reveal: 'each' },
        },
        {
          label: 'both at once',
          about: 'Harder, and solo only: you pick two cards blind, then both turn.',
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
