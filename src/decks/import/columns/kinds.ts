// Tells what a column holds, by its heading or else by its cells.
import { most, nearlyAll } from '../fractions';
import type { Column } from './column';
import type { Supplement } from './headings';
import { pronunciationKind } from './pronunciation';

/** `data` is never a face, a `label` sorts the rows into groups, and `begun` words fill only some. */
export type ColumnKind = 'data' | 'sparse' | 'begun' | 'label' | 'article' | Supplement | 'words';

const NUMBER = /^[-+#]?\d[\d.,:/-]*[%)]?$/;
const ID = /^([a-z\d+]{1,12}[-_.])+\d+$|^[a-z]{1,4}0\d+$|^(?=.*\d)[\da-f-]{16,}$/i;
const LINK = /^(https?:\/\/|www\.)\S+$|^\S+\.(mp3|ogg|wav|m4a|png|jpe?g|gif|svg|webp)$|^\[sound:/i;
/** Truth values, `#tags`, and the ten random characters of Anki's ids. */
const CODE = /^(true|false|null|#[\w/-]+( #[\w/-]+)*|(?=.*[$%&*<>@^`{|}~#!])[!-~]{10})$/i;
/** Such as `unit_3` or `pets::dogs`. In the first two columns these may be the terms to learn. */
const TAG = /^\w+(::|_)\w[\w: ]*$/;
const WORD_CLASS =
  /^\(?(n|v|v[ti]|adj|adv|prep|pron|conj|noun|verb|adjective|adverb|preposition|pronoun|phrase)\.?\)?$/i;
const ARTICLE = /^(der|die|das|el|los|las?|les?|l['’]|il|lo|gli|un[aoe]?|de|het)$/i;
/** A column in which each value comes this often on average is a label. */
const LABEL_REPEATS = 4;

export const isNumber = (cell: string): boolean => NUMBER.test(cell);

export function kindOf(column: Column, columns: readonly Column[]): ColumnKind {
  const { heading, cells } = column;
  const texts = cells.filter(Boolean);
  const distinct = new Set(texts).size;
  const isFace = heading?.role === 'front' || heading?.role === 'back';
  // In a short quiz, all answers may be the same by chance.
  const isConstant = distinct === 1 && texts.length > (isFace ? LABEL_REPEATS : 1);
  if (isConstant || nearlyAll(texts, (text) => LINK.test(text))) return 'data';
  if (!isFace && nearlyAll(texts, (text) => ARTICLE.test(text))) return 'article';
  if (heading?.role === 'extra' && !heading.supplement) return 'data';
  if (heading?.supplement) return heading.supplement;
  if (isFace) return 'words';

  // Only leading numbers are row numbers. Further right, they may be answers, such as years.
  const isLeading = columns.every((other) => other.at >= column.at || isNumbering(other));
  if (isLeading && isNumbering(column)) return 'data';
  if (!most(cells, Boolean)) return heading ? 'begun' : 'sparse';
  if (heading) return 'words';
  if (nearlyAll(texts, (text) => CODE.test(text) || (column.at > 1 && TAG.test(text))))
    return 'label';
  const isLabel =
    distinct * LABEL_REPEATS <= texts.length || nearlyAll(texts, (text) => WORD_CLASS.test(text));
  return isLabel ? 'label' : (pronunciationKind(column, columns) ?? 'words');
}

/** Whether a text holds the whole of a shorter one, and more words. */
export const repeats = (text: string, part: string): boolean =>
  part.length > 1 &&
  text.length > part.length + 2 &&
  ` ${text} `
    .toLowerCase()
    .split(/[\s.,!?]+/)
    .join(' ')
    .includes(` ${part.toLowerCase()} `);

export const isNumbering = ({ cells }: Column): boolean =>
  nearlyAll(cells.filter(Boolean), (cell) => isNumber(cell) || ID.test(cell));
