// The sentences that both front ends say about a game under way.
import { cardsIn, type Deck } from '../engine/deck';
import { isBlind } from '../engine/game';
import { formatSize, type Size } from '../engine/size';
import type { Person } from '../records/person';
import { isSoloView, pairsFound, type PlayerView } from '../records/player-view';
import { allFacesOf, COMPUTER, type GameRecord } from '../records/record';
import { isAscii } from '../text/clean';
import type { Charset, Glyphs } from '../text/glyphs';
import { clock, count } from '../text/numbers';
import { cut } from '../text/wrap';

export const SIZE_QUESTION = 'How many cards do you want to play with?';
export const FOUND_ALREADY = 'You had found that pair already.';
export const STALLED = 'The computer turned a known card on purpose, to show you nothing new.';

/** A letter stands bare in a sentence; any other face needs quotes. */
const quoted = (face: string): string => (/^[A-Z]$/.test(face) ? face : `"${face}"`);

/** A face as a sentence has it. A photo that is drawn is never named. */
export const faceName = (
  face: string,
  { photoFaces }: { readonly photoFaces?: readonly string[] },
): string => (photoFaces?.includes(face) ? 'photo' : quoted(face));

export const faceAt = (view: PlayerView, card: number): string => view.cards[card]?.face ?? '';

/** The same, where it stands without quotes. */
export const shownAt = (view: PlayerView, card: number): string =>
  view.photoFaces.includes(faceAt(view, card)) ? 'a photo' : faceAt(view, card);

export function playerName(view: PlayerView, player: number): string {
  if (view.opponent && player === COMPUTER) return 'Computer';
  const unnamed = view.opponent || isSoloView(view) ? 'You' : `Player ${player + 1}`;
  return view.people[player]?.name || unnamed;
}

export const animalOf = (person: Person | undefined, { hasEmoji }: Glyphs): string =>
  (hasEmoji && person?.animal) || '';

/** Such as `🦊 Ada`, for a child who cannot read the name. */
export const withAnimal = (name: string, person: Person | undefined, glyphs: Glyphs): string =>
  `${animalOf(person, glyphs)} ${name}`.trim();

export const shownName = (view: PlayerView, player: number, glyphs: Glyphs): string =>
  withAnimal(playerName(view, player), view.people[player], glyphs);

/** Short enough for the border of the smallest card. */
export function playerTag(view: PlayerView, player: number, glyphs: Glyphs): string {
  const animal = animalOf(view.people[player], glyphs);
  if (animal) return animal;
  if (view.opponent) return player === COMPUTER ? 'CPU' : 'You';
  const starts = view.people.map(({ name }) => cut(name, 3, ''));
  const start = starts[player] ?? '';
  const isOwn = start !== '' && starts.indexOf(start) === starts.lastIndexOf(start);
  return isOwn ? start : `${cut(start, 1, '') || 'P'}${player + 1}`;
}

/** `You turn`, but `Computer turns`. */
export function playerDoes(view: PlayerView, player: number, verb: string): string {
  const name = playerName(view, player);
  return `${name} ${verb}${name === 'You' ? '' : 's'}`;
}

export const turnsLine = (view: PlayerView, player: number, card: number): string =>
  `${playerDoes(view, player, 'turn')} ${card + 1}: ${shownAt(view, card)}`;

export function whoseTurn(view: PlayerView, name = playerName(view, view.turn)): string {
  const turn = name === 'You' ? 'Your turn' : `${name}'s turn`;
  const { left = 1, all = 1 } = view.tries ?? {};
  return all === 1 ? turn : `${turn}, with ${count(left, 'try', 'tries')} left`;
}

export const scoreList = (view: PlayerView, scores = view.scores): string =>
  scores.map((score, player) => `${playerName(view, player)}: ${score}`).join(', ');

export function pairText(view: PlayerView, cards: readonly [number, number]): string {
  const [one, other] = cards.map((card) => shownAt(view, card));
  return [one, one === other ? 'and' : '=', other].join(' ');
}

export const sizeText = (size: Size): string =>
  size.cards % size.columns === 0 ? formatSize(size) : `${size.cards} cards`;

/** What sets this game apart, in a word or two each. */
export function traitsOf(view: PlayerView): string[] {
  const seating = view.opponent ? `vs ${view.opponent}` : `${view.scores.length} players`;
  return [
    view.mode.words.label(view),
    view.deck,
    isBlind(view) ? 'blind' : '',
    isSoloView(view) ? '' : seating,
    view.daily ? `daily ${view.daily}` : '',
    view.isUnranked && isSoloView(view) ? 'practice' : '',
  ].filter(Boolean);
}

export const pairsText = (view: PlayerView): string => `${pairsFound(view)}/${view.size.cards / 2}`;

export const savedText = (view: PlayerView): string =>
  [...traitsOf(view), view.mode.words.soFar(view), clock(view.elapsedMs)].join(', ');

export function tooShort(deck: Deck, size: Size): string | null {
  return size.cards > cardsIn(deck) ? fillsOnly(deck.name, cardsIn(deck), size) : null;
}

export const fillsOnly = (deck: string, cards: number, size: Size): string =>
  `${deck} can fill only ${cards} cards, not ${size.cards}.`;

export function cannotShow(cards: Deck | GameRecord, charset: Charset): string | null {
  if (charset !== 'ascii') return null;
  const [name, groups] =
    'pairs' in cards ? [cards.name, cards.pairs] : [cards.deck, [allFacesOf(cards)]];
  return groups.every((faces) => faces.every(isAscii))
    ? null
    : `The ${name} deck cannot be shown in ASCII mode. It needs a UTF-8 locale, such as LANG=C.UTF-8, and no --ascii.`;
}
