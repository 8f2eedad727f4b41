// How cards move. A frame follows from the game, the times of its last events and the time now, so
// the game never waits, and a late frame simply skips ahead.
import { stepFrom, type Size } from '../../engine/size';
import type { PlayerView } from '../../records/player-view';
import type { Glyphs } from '../../text/glyphs';
import { clamp, inset, middle, type Rect } from './geometry';
import type { CardView, Label } from './scene';

export const FRAME_MS = 25;

export const TURN_MS = 120;
const SHAKE_MS = 240;
const SPARKLE_MS = 400;
/** How long a heart takes to break. */
export const BREAK_MS = TURN_MS + SPARKLE_MS;
const DEAL = { lastLeavesMs: 320, flightMs: 160 };
const CURSOR_STEP_MS = 70;
/** The computer's cursor rests on its card this long before it turns it. */
const CURSOR_REST_MS = 220;

export interface Motion {
  readonly dealtAt: number;
  /** When each card last turned, up or down. */
  readonly turnedAt: ReadonlyMap<number, number>;
  readonly guessedAt: number;
}

export const STILL: Motion = { dealtAt: -Infinity, turnedAt: new Map(), guessedAt: -Infinity };

/** Notes what has just happened. A pick also ends the dealing. */
export function motionAfter(
  motion: Motion,
  before: PlayerView,
  after: PlayerView,
  now: number,
): Motion {
  const turnedAt = new Map(motion.turnedAt);
  after.cards.forEach(({ face }, card) => {
    if (face !== before.cards[card]?.face) turnedAt.set(card, now);
  });
  return {
    dealtAt: -Infinity,
    turnedAt,
    guessedAt: after.guesses > before.guesses ? now : motion.guessedAt,
  };
}

export function motionEnd({ dealtAt, turnedAt, guessedAt }: Motion): number {
  return Math.max(
    dealtAt + DEAL.lastLeavesMs + DEAL.flightMs,
    Math.max(...turnedAt.values()) + TURN_MS,
    guessedAt + TURN_MS + Math.max(SHAKE_MS, SPARKLE_MS),
  );
}

/** How far something that takes `ms` has come, from 0 to 1. */
export const progress = (now: number, start: number, ms: number): number =>
  clamp((now - start) / ms, 0, 1);

export function moveCards(cards: readonly CardView[], motion: Motion, now: number): CardView[] {
  if (now < motion.dealtAt + DEAL.lastLeavesMs + DEAL.flightMs)
    return dealing(cards, now - motion.dealtAt);
  const shaken = progress(now, motion.guessedAt + TURN_MS, SHAKE_MS);
  return cards.map((card, index) => {
    const turned = progress(now, motion.turnedAt.get(index) ?? -Infinity, TURN_MS);
    if (turned < 1) return turning(card, turned);
    if (card.state !== 'miss' || shaken === 0 || shaken === 1) return card;
    return {
      ...card,
      moved: { ...card.rect, x: card.rect.x + (Math.floor(shaken * 4) % 2 === 0 ? -1 : 1) },
    };
  });
}

/** A card that turns down hides its face at once, since the game has moved on. */
function turning(card: CardView, turned: number): CardView {
  const angle = card.face === null ? 0.6 + 0.4 * turned : 0.2 + 0.8 * turned;
  const { rect } = card;
  const width = clamp(Math.round(Math.abs(Math.cos(Math.PI * angle)) * rect.width), 2, rect.width);
  const moved = { ...rect, x: rect.x + middle(rect.width, width), width };
  if (card.face === null || angle >= 0.5) return { ...card, moved };
  return { ...card, moved, state: 'down', face: null, pair: null, tag: '' };
}

/** Cards fly from the last place to their own, which is marked and can be picked from the start. */
function dealing(cards: readonly CardView[], ms: number): CardView[] {
  const pile = cards.at(-1)?.rect as Rect;
  const flying: CardView[] = [];
  const places = cards.map((card, index) => {
    const flown = progress(ms, (DEAL.lastLeavesMs * index) / cards.length, DEAL.flightMs);
    if (flown === 1 || card.rect === pile) return card;
    const toGo = (1 - flown) ** 2;
    const [x, y] = [
      card.rect.x + (pile.x - card.rect.x) * toGo,
      card.rect.y + (pile.y - card.rect.y) * toGo,
    ];
    const moved = { ...card.rect, x: Math.round(x), y: Math.round(y) };
    if (flown > 0) flying.push({ ...card, moved, cursor: null, tag: '', number: '' });
    return { ...card, state: 'empty' as const };
  });
  return [...places, ...flying];
}

/** Sparks that run around a pair that was just found. */
export function sparkles(
  cards: readonly CardView[],
  motion: Motion,
  now: number,
  glyphs: Glyphs,
): Label[] {
  const done = progress(now, motion.guessedAt + TURN_MS, SPARKLE_MS);
  if (done === 0 || done === 1) return [];
  const text = glyphs.stars[0] === '*' ? '+' : glyphs.stars[0];
  return cards
    .filter(({ state }) => state === 'match')
    .flatMap(({ rect }) => {
      const { x, y, width, height } = inset(rect, -1, -1);
      const [across, down] = [Math.round(done * (width - 1)), Math.round(done * (height - 1))];
      const [right, bottom] = [x + width - 1, y + height - 1];
      const spots = [
        [x + across, y],
        [right, y + down],
        [right - across, bottom],
        [x, bottom - down],
      ] as const;
      return spots.map(([left, top]): Label => ({ text, tone: 'star', x: left, y: top }));
    });
}

/** The cards that a cursor passes on its way, first along its row and then along its column. */
export function cursorPath(size: Size, from: number, to: number): number[] {
  const [row, column] = [
    (card: number) => Math.floor(card / size.columns),
    (card: number) => card % size.columns,
  ];
  const path = [from];
  for (let at = from; at !== to; path.push(at)) {
    // The last row may be too short to walk along, so the cursor leaves it first.
    const across = row(at) > row(to) ? 0 : Math.sign(column(to) - column(at));
    at = stepFrom(size, at, across, across === 0 ? Math.sign(row(to) - row(at)) : 0);
  }
  return path;
}

/** Where the computer's cursor is when its pick is `msLeft` away, and how soon it steps on. */
export function cursorOnPath(
  path: readonly number[],
  msLeft: number,
): { card: number; stepsIn: number } {
  const stepMs = Math.min(CURSOR_STEP_MS, 500 / path.length);
  const travelLeft = msLeft - CURSOR_REST_MS;
  const stepsLeft = clamp(Math.ceil(travelLeft / stepMs), 0, path.length - 1);
  return {
    card: path[path.length - 1 - stepsLeft] ?? 0,
    stepsIn: stepsLeft === 0 ? msLeft : Math.ceil(travelLeft - (stepsLeft - 1) * stepMs),
  };
}
