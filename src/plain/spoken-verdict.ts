// How an answer went, for a listener, to whom a misspelt word may sound like the right one.
import { differences, type Letter } from '../learning/differences';
import type { Verdict } from '../learning/verdict';

export function spokenVerdict({ word: [front, back], right, almost, typed }: Verdict): string {
  if (almost) return `Almost. ${letterNews(typed ?? '', back)}${front} is ${back}.`;
  return right ? 'Right.' : `No. ${front} is ${back}.`;
}

const spell = (letters: readonly Letter[]) =>
  letters.flatMap(({ text, differs }) => (differs ? [text.trim() || 'space'] : [])).join(', ');

function letterNews(typed: string, answer: string): string {
  const letters = differences(typed, answer);
  const [extra, missing] = [spell(letters.typed), spell(letters.answer)];
  if (extra === missing) return extra && `You misplaced ${extra}. `;
  if (!extra) return `You left out ${missing}. `;
  return missing ? `You wrote ${extra}, instead of ${missing}. ` : `You added ${extra}. `;
}
