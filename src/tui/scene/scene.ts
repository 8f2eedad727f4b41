// A frame as plain data. The widgets paint it, and a click is looked up in it.
import type { Side } from '../../records/record';
import { widthOf } from '../../text/width';
import { contains, type Rect } from './geometry';

/** A click presses a key, which may be one that no keyboard has, such as `card`. */
export interface Target {
  readonly key: string;
  readonly index?: number;
}

/** A style by its purpose, or the colour of a player or of a pair. */
export type Tone =
  | 'plain'
  | 'quiet'
  | 'faint'
  /** For a screen reader alone. */
  | 'invisible'
  | 'strong'
  | 'accent'
  | 'good'
  | 'bad'
  | 'wrong-letter'
  | 'right-letter'
  | 'info'
  | 'tile'
  | 'tile-title'
  | 'tile-figure'
  | 'focus-tile'
  | 'good-tile'
  | 'bad-tile'
  | 'star'
  | 'heart'
  | 'chosen'
  | 'button'
  | 'placeholder'
  | 'focus'
  | { readonly colour: number }
  /** Text on a ground of a player's colour. */
  | { readonly ground: number }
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
 * `empty` is a place that waits for its card, `marked` is picked but not yet shown.
 */
export type CardState = 'empty' | 'down' | 'marked' | 'up' | 'match' | 'miss' | 'taken';

export interface CardView {
  /** Its place, where it is clicked even while it moves. */
  readonly rect: Rect;
  /** Where it is drawn while it turns or shakes. */
  readonly moved?: Rect;
  readonly state: CardState;
  /** Null while it is face down, but for a card that is only for show. */
  readonly face: string | null;
  /** The pair whose colour it wears. */
  readonly pair: number | null;
  /** Among several players, the colour of the one who took it. */
  readonly owner: number | null;
  /** A player's colour, which the whole card wears. */
  readonly ground?: number;
  readonly side: Side | null;
  /** The colour of the cursor, if that stands on it. */
  readonly cursor: Tone | null;
  readonly isOthersCursor?: boolean;
  /** Its back flashes when a heart breaks. */
  readonly isAlarmed?: boolean;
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
  readonly left: Line;
  readonly right: Line;
  /** It flashes when a heart breaks. */
  readonly isAlarmed?: boolean;
  /** Among several players, it wears the colour of the one whose turn it is. */
  readonly colour?: number;
}

export interface SizeTile {
  readonly rect: Rect;
  readonly text: string;
  readonly chosen: boolean;
  readonly target: Target;
}

export interface SizePromptView {
  readonly rect: Rect;
  readonly question: string;
  readonly tiles: readonly SizeTile[];
}

/** Panels lie above cards, and labels above all else. */
export interface Scene {
  readonly labels: readonly Label[];
  readonly cards?: readonly CardView[];
  /** The faces that these cards can come to show, sorted, so that their pictures can be made ready. */
  readonly hiddenFaces?: readonly string[];
  readonly panels?: readonly PanelView[];
  readonly status?: StatusView;
  readonly prompt?: SizePromptView;
  /** The mouse is left to the terminal, to select text with. */
  readonly isSelectable?: boolean;
  /** Where the terminal's own cursor stands, since input methods put their window there. */
  readonly caret?: { readonly x: number; readonly y: number };
}

/** A card that lies face up for show, outside any game. */
export const showCard = (rect: Rect, face: string, more: Partial<CardView> = {}): CardView => ({
  rect,
  state: 'up',
  face,
  pair: null,
  owner: null,
  side: null,
  cursor: null,
  large: false,
  tag: '',
  number: '',
  ...more,
});

export function targetAt(
  { labels, cards = [], panels = [], prompt }: Scene,
  x: number,
  y: number,
): Target | undefined {
  const label = labels.findLast(
    (at) => at.target && y === at.y && x >= at.x && x < at.x + widthOf(at.text),
  );
  const isCovered = panels.some(({ rect }) => contains(rect, x, y));
  const boxes = [...(isCovered ? [] : cards), ...(prompt?.tiles ?? [])];
  return label?.target ?? boxes.find(({ rect, target }) => target && contains(rect, x, y))?.target;
}
