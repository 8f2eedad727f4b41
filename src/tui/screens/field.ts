// A line of text that is being written, with the usual keys for editing it.
import { hasRightToLeft } from '../../text/bidi';
import { clean } from '../../text/clean';
import { limited, withoutLast } from '../../text/typing';
import { clustersOf, widthOf } from '../../text/width';
import type { Binding, Step } from '../screen';

/** The text on each side of the caret. */
export interface Field {
  readonly before: string;
  readonly after: string;
}

export const EMPTY_FIELD: Field = { before: '', after: '' };

/** Twice the longest face. */
const MOST_CHARACTERS = 1000;

export const textOf = ({ before, after }: Field): string => before + after;

export function insert({ before, after }: Field, text: string, pasted: boolean): Field {
  const room = MOST_CHARACTERS - Array.from(after).length;
  return { before: limited(before + (pasted ? clean(text) : text), room), after };
}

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

export const editKeys = <State>(
  field: Field,
  change: (field: Field) => Step<State>,
): Binding<State>[] =>
  Object.entries(EDITS).map(([key, edit]) => ({ keys: [key], run: () => change(edit(field)) }));

/** The part of a field that a width holds, which is that around the caret, and the caret's column. */
export function shownPart(field: Field, width: number): { text: string; caret: number } {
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
