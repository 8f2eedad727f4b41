// A screen as plain data. The widgets paint it, and a click is looked up in it.
import { widthOf } from '../../text/width';
import { wrap } from '../../text/wrap';
import type { Command } from '../keys';
import { contains, type Rect } from '../layout';

export type Tone = 'plain' | 'quiet' | 'strong' | 'accent' | 'good' | 'bad' | 'chosen' | 'focus';

export interface Span {
  readonly text: string;
  readonly tone?: Tone;
  /** What a click on it does. */
  readonly command?: Command;
}

export type Line = readonly Span[];

export interface Label extends Span {
  readonly x: number;
  readonly y: number;
}

/** `marked` is picked but still face down; `better` is the card that the review recommends. */
export type CardState = 'down' | 'marked' | 'up' | 'match' | 'miss' | 'taken' | 'better';

export interface CardView {
  readonly rect: Rect;
  readonly state: CardState;
  /** Null while it is face down. */
  readonly face: string | null;
  /** The number of the pair whose colour it wears. */
  readonly colour: number | null;
  readonly cursor: boolean;
  /** Written into the top and the bottom of the frame. */
  readonly tag: string;
  readonly number: string;
  readonly command?: Command;
}

/** Labels lie above cards. */
export interface Scene {
  readonly cards: readonly CardView[];
  readonly labels: readonly Label[];
}

export function commandAt({ cards, labels }: Scene, x: number, y: number): Command | undefined {
  const label = labels.findLast((at) => y === at.y && x >= at.x && x < at.x + widthOf(at.text));
  return label?.command ?? cards.find(({ rect }) => contains(rect, x, y))?.command;
}

export const lineWidth = (line: Line): number =>
  line.reduce((sum, { text }) => sum + widthOf(text), 0);

export const space = (width: number): Span => ({ text: ' '.repeat(Math.max(0, width)) });

export function place(line: Line, left: number, y: number): Label[] {
  let next = left;
  return line.map(({ text, tone, command }) => {
    const x = next;
    next += widthOf(text);
    return { text, tone, command, x, y };
  });
}

export const stack = (lines: readonly Line[], left: number, top: number): Label[] =>
  lines.flatMap((line, index) => place(line, left, top + index));

export const paragraph = (span: Span, width: number): Line[] =>
  wrap(span.text, width).map((text) => [{ ...span, text }]);

/** Sets items side by side, and goes on in a new line when one does not fit. */
export function flow(items: readonly Line[], width: number, gap: number): Line[] {
  const lines: Span[][] = [];
  let used = 0;
  for (const item of items) {
    const line = lines.at(-1);
    const length = lineWidth(item);
    used += gap + length;
    if (line && used <= width) line.push(space(gap), ...item);
    else {
      lines.push([...item]);
      used = length;
    }
  }
  return lines;
}

export const centred = (line: Line, width: number): Line => [
  space(Math.floor((width - lineWidth(line)) / 2)),
  ...line,
];
