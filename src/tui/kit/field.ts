// A line of text that is being written, with the usual keys for editing it.
import { hasRightToLeft } from '../../text/bidi';
import { clean } from '../../text/clean';
import { limited, withoutLast } from '../../text/typing';
import { clustersOf, padEnd, widthOf } from '../../text/width';
import { cut } from '../../text/wrap';
import type { Rect } from '../scene/geometry';
import type { Tone } from '../scene/scene';
import type { Step, View } from '../screen';
import type { Part } from './part';

/** The text on each side of the caret. */
export interface Field {
  readonly before: string;
  readonly after: string;
}

export const fieldOf = (text = ''): Field => ({ before: text, after: '' });

export const textOf = ({ before, after }: Field): string => before + after;

export interface FieldOptions {
  /** The most characters that it takes. */
  readonly most: number;
  /** Shown while it is empty. */
  readonly placeholder?: string;
  /** Unless it has one, it lies on a ground of its own. */
  readonly tone?: Tone;
  /** Makes pasted text fit for it. */
  readonly tidy?: (text: string) => string;
}

export const field =
  <State>(
    value: Field,
    change: (value: Field, pasted?: boolean) => Step<State>,
    { most, placeholder = '', tone = 'chosen', tidy = clean }: FieldOptions,
  ): Part<State> =>
  (width, { glyphs }) => {
    const { text, caret } = shownPart(value, width - 2);
    const shown = text || cut(placeholder, width - 2, glyphs.cut);
    const insert = (typed: string): Field => ({
      ...value,
      before: limited(value.before + typed, most - Array.from(value.after).length),
    });
    const draw = ({ x, y }: Rect): View<State> => ({
      labels: [
        { x, y, text: padEnd(` ${shown}`, width), tone: text || !shown ? tone : 'placeholder' },
      ],
      caret: { x: x + 1 + caret, y },
      keys: Object.entries(EDITS).map(([key, edit]) => ({
        keys: [key],
        run: () => change(edit(value)),
      })),
      takesText: (character) => character !== '?' || textOf(value) !== '',
      onText: (typed, pasted) => change(insert(pasted ? tidy(typed) : typed), pasted),
    });
    return { height: 1, draw };
  };

const split = (text: string, at: number): Field => ({
  before: text.slice(0, at),
  after: text.slice(at),
});
const lengthOfLast = (text: string) => clustersOf(text).at(-1)?.text.length ?? 0;
const lengthOfFirst = (text: string) => clustersOf(text)[0]?.text.length ?? 0;

const EDITS: Readonly<Record<string, (field: Field) => Field>> = {
  left: ({ before, after }) => split(before + after, before.length - lengthOfLast(before)),
  right: ({ before, after }) => split(before + after, before.length + lengthOfFirst(after)),
  home: (field) => ({ before: '', after: textOf(field) }),
  end: (field) => ({ before: textOf(field), after: '' }),
  backspace: ({ before, after }) => ({ before: withoutLast(before), after }),
  delete: ({ before, after }) => ({ before, after: after.slice(lengthOfFirst(after)) }),
  'ctrl-w': ({ before, after }) => ({ before: before.replace(/\S*\s*$/, ''), after }),
  'ctrl-u': ({ after }) => ({ before: '', after }),
  'ctrl-k': ({ before }) => ({ before, after: '' }),
};

/** The part of a field that a width holds, which is that around the caret, and the caret's column. */
function shownPart(field: Field, width: number): { text: string; caret: number } {
  let room = width;
  const fits = ({ width: cells }: { width: number }) => (room -= cells) >= 0;
  const joined = (clusters: readonly { text: string }[]) =>
    clusters.map(({ text }) => text).join('');
  const before = joined(clustersOf(field.before).toReversed().filter(fits).reverse());
  room = width - widthOf(before);
  const after = joined(clustersOf(field.after).filter(fits));
  const text = before + after;
  return { text, caret: widthOf(hasRightToLeft(text) ? after : before) };
}
