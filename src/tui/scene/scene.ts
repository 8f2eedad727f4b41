// A frame as plain data. The widgets paint it, and a click is looked up in it.
import type { Side } from '../../records/record';
import { widthOf } from '../../text/width';
import { contains, type Rect } from './geometry';

/** What a click means: the press of a key, or one of the things that a screen has named. */
export type Target = { readonly key: string } | { readonly name: string; readonly index: number };

/** A style by its purpose, or the colour of a player or of a pair. */
export type Tone =
  | 'plain'
  | 'quiet'
  | 'faint'
  | 'strong'
  | 'accent'
  | 'good'
  | 'bad'
  | 'info'
  | 'luck'
  | 'star'
  | 'chosen'
  | 'focus'
  | { readonly player: number; readonly filled?: boolean }
  | { readonly pair: number };

export interface Span {
  readonly text: string;
  readonly tone?: Tone;
  readonly target?: Target;
}

export type Line = readonly Span[];

export interface Label extends Span {
  readonly x: number;
  readonly y: number;
}

/**
 * `empty` is a place that waits for its card, `marked` is picked but still face down, and `better`
 * is the card that the review recommends.
 */
export type CardState = 'empty' | 'down' | 'marked' | 'up' | 'match' | 'miss' | 'taken' | 'better';

export interface CardView {
  /** Its place, where it is clicked even while it moves. */
  readonly rect: Rect;
  /** Where it is drawn while it turns or shakes. */
  readonly moved?: Rect;
  readonly state: CardState;
  /** Null while it is face down. */
  readonly face: string | null;
  /** The pair whose colour it wears. */
  readonly pair: number | null;
  /** Among several players: who took it or, while it is in play, whose turn it is. */
  readonly player: number | null;
  readonly side: Side | null;
  readonly cursor: boolean;
  /** Its face is drawn in large letters, if the card has room. */
  readonly large: boolean;
  /** Written at its top and at its bottom. */
  readonly tag: string;
  readonly number: string;
  readonly target?: Target;
}

export interface PanelView {
  readonly rect: Rect;
  readonly focused: boolean;
}

export interface StatusView {
  readonly rect: Rect;
  readonly figures: readonly Line[];
}

export interface SizeTile {
  readonly rect: Rect;
  readonly cards: number;
  readonly stars: number;
  readonly best: number | null;
  readonly chosen: boolean;
  readonly target: Target;
}

export interface SizePromptView {
  readonly rect: Rect;
  readonly question: string;
  /** A size that no tile stands for. */
  readonly entry: string;
  readonly typing: boolean;
  readonly focused: boolean;
  readonly tiles: readonly SizeTile[];
}

/** Labels lie above all else. */
export interface Scene {
  readonly labels: readonly Label[];
  readonly cards?: readonly CardView[];
  readonly panels?: readonly PanelView[];
  readonly status?: StatusView;
  readonly prompt?: SizePromptView;
}

/** A card that lies face up for show, outside any game. */
export const showCard = (rect: Rect, face: string, more: Partial<CardView> = {}): CardView => ({
  rect,
  state: 'up',
  face,
  pair: null,
  player: null,
  side: null,
  cursor: false,
  large: false,
  tag: '',
  number: '',
  ...more,
});

export const joinScenes = (...scenes: readonly Scene[]): Scene => ({
  ...scenes.reduce((all, scene) => ({ ...all, ...scene })),
  labels: scenes.flatMap(({ labels }) => labels),
  cards: scenes.flatMap(({ cards }) => cards ?? []),
  panels: scenes.flatMap(({ panels }) => panels ?? []),
});

export function targetAt(
  { labels, cards = [], prompt }: Scene,
  x: number,
  y: number,
): Target | undefined {
  const label = labels.findLast(
    (at) => at.target && y === at.y && x >= at.x && x < at.x + widthOf(at.text),
  );
  const boxes = [...cards, ...(prompt?.tiles ?? [])];
  return label?.target ?? boxes.find(({ rect, target }) => target && contains(rect, x, y))?.target;
}
