import type { Reveal } from '../engine/game';
import { formatSize, isCount, parseSize } from '../engine/size';
import type { Level } from '../opponents/opponent';
import type { AlbumChoice } from './album';
import { seatingOf, levelOf, peopleIn, revealOf } from './seating';
import type { ListOutline, ListSource } from './list-source';
import { visitor } from './person';
import type { LessonStyle } from './progress';
import { withDeck, type Choices, type DeckInfo } from './setup';

/** What is kept of the home screen's last choices. */
export interface SavedChoices {
  /** As it would be typed: a count, or a shape. */
  readonly size: string;
  /** A number of people, or the computer's level. */
  readonly seats: number | Level;
  readonly names: readonly string[];
  /** The player behind each name, or null for a visitor. */
  readonly ids?: readonly (string | null)[];
  /** Those of the visitors count, since a player's are in their profile. */
  readonly tries?: readonly number[];
  /** The name of a built-in deck, or the path of a recent list. */
  readonly deck: string;
  readonly reveal: Reveal;
}

export interface RecentList extends ListSource {
  readonly name: string;
  /** The most that it filled when it was last opened. */
  readonly cards: number;
  /** The file's size and time of change when it was last read. What follows holds for that. */
  readonly stamp?: string;
  readonly outline?: ListOutline;
  /** How it was read, and its columns, when it was accepted. */
  readonly form?: string;
  /** How many of its words fall due on each date. */
  readonly due?: Readonly<Record<string, number>>;
}

export const THEMES = ['auto', 'dark', 'light'] as const;
export type Background = 'dark' | 'light';

export const PICTURE_KINDS = ['auto', 'kitty', 'sixel', 'blocks'] as const;

/** How the full screen is drawn. */
export interface Preferences {
  readonly animation: boolean;
  readonly theme: (typeof THEMES)[number];
  readonly pictures: (typeof PICTURE_KINDS)[number];
}

export interface Settings extends Preferences {
  readonly choices: SavedChoices;
  /** The latest first. */
  readonly lists: readonly RecentList[];
  /** The paths of lists and albums that are not offered until they are opened again. */
  readonly offHome: readonly string[];
  /** By the path of each folder. */
  readonly albums: Readonly<Record<string, AlbumChoice>>;
  /** How each deck is asked, by its key. */
  readonly styles: Readonly<Record<string, LessonStyle>>;
}

export const DEFAULT_SETTINGS: Settings = {
  choices: { size: '16', seats: 1, names: [], deck: 'letters', reveal: 'each' },
  animation: true,
  theme: 'auto',
  pictures: 'auto',
  lists: [],
  offHome: [],
  albums: {},
  styles: {},
};

export const saveChoices = ({ size, anyShape, seating, people, deck }: Choices): SavedChoices => ({
  size: anyShape ? String(size.cards) : formatSize(size),
  seats: levelOf(seating) ?? peopleIn(seating),
  names: people.map(({ name }) => name),
  ...(people.length > 1 && {
    ids: people.map(({ id }) => id),
    tries: people.map(({ tries }) => tries),
  }),
  reveal: revealOf(seating),
  deck: deck.key,
});

/** `usual` stands in for a deck that is not among `decks`, and for a size that it cannot fill. */
export function restoreChoices(
  saved: SavedChoices,
  usual: Choices,
  decks: readonly DeckInfo[],
): Choices {
  const { seats, names, ids = [], tries = [], reveal } = saved;
  const people = names.map((name, seat) => ({
    ...visitor(name, seat),
    id: ids[seat] ?? null,
    tries: tries[seat] ?? 1,
  }));
  const deck = decks.find(({ key, moved }) => key === saved.deck && !moved) ?? usual.deck;
  const size = parseSize(saved.size);
  const board = size.ok ? { size: size.value, anyShape: isCount(saved.size) } : {};
  return withDeck({ ...usual, ...board, people, seating: seatingOf(seats, reveal) }, deck);
}
