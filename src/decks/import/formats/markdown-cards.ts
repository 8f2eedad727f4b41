// Cards as note-taking programs write them: `Q:` and `A:`, `front::back`, or a `?` between lines.
import { hasCloze } from '../cells/cloze';
import { fractionOf } from '../fractions';
import type { Row } from '../parsed-list';
import { withoutBullet } from '../text/hand-typed';

const labelled = (label: string) =>
  new RegExp(String.raw`^(?:[-*] |#+ |\d+\. )?\*{0,2}(?:${label}) ?\d*\*{0,2}[:：](?:\*\*)?`);
const QUESTION = labelled('Q|Question|QUESTION|Front');
const ANSWER = labelled('A|Answer|ANSWER|Back');
/** The start or the end of a code block. */
const FENCE = /(?<=^[^`]{0,20})```\w*\s*$/;
const BETWEEN = /^\?\??\s*$/;
const BORDER = /^(#+ |---|\s*$)/;
/**
 * Captures `::` or `:::`. Code and clozes are matched first, so that colons in them are skipped.
 */
const COLONS = /`[^`]*`|\{\{[^{}]*\}\}|(:::?)/g;
const HIGHLIGHT = /==([^\s=](?:[^=]*[^\s=])?)==/g;
/** What marks a line as a card in Obsidian and Logseq. */
const CARD_TAG = /(?<=\s)#(?:flash)?cards?\b\S*/g;

/** In a file that is not called Markdown, only `Q:` and `A:` are clear enough to count. */
export function findCards(lines: readonly string[], isMarkdown: boolean): Row[] {
  const cards: Row[] = [];
  for (let at = 0; at < lines.length;) {
    const line = lines[at] ?? '';
    if (QUESTION.test(line)) {
      const card = questionAt(lines, at);
      cards.push(card);
      at = card.end - 1;
    } else if (isMarkdown && !BORDER.test(line)) {
      const end = nextLine(lines, at, (next) => BORDER.test(next) || QUESTION.test(next));
      for (const card of cardsOfParagraph(lines.slice(at, end), at + 1)) cards.push(card);
      at = end;
    } else at += 1;
  }
  // In a list such as "Q: queen", a question without an answer is just a line.
  return fractionOf(cards, ({ cells }) => cells[1] !== '') >= 0.5 &&
    holdsMost(cards, lines, isMarkdown)
    ? cards
    : [];
}

function holdsMost(cards: readonly Row[], lines: readonly string[], isMarkdown: boolean): boolean {
  if (isMarkdown) return true;
  // A lone "Question: Frage" above "Answer: Antwort" starts a list with colons.
  if (cards.length === 1 && !cards[0]?.source.startsWith('Q:')) return false;
  const taken = cards.reduce((sum, { line, end }) => sum + end - line, 0);
  return taken > lines.filter((line) => !BORDER.test(line)).length / 2;
}

/** The next line after `at` that passes a test, or the end. A code block is passed over whole. */
function nextLine(lines: readonly string[], at: number, test: (line: string) => boolean): number {
  let [next, isCode] = [at + 1, FENCE.test(lines[at] ?? '')];
  for (; next < lines.length; next++) {
    const line = lines[next] ?? '';
    if (isCode ? QUESTION.test(line) : test(line)) break;
    isCode = isCode !== FENCE.test(line);
  }
  return next;
}

function questionAt(lines: readonly string[], at: number): Row {
  const source = lines[at] ?? '';
  const answerAt = nextLine(lines, at, (line) => ANSWER.test(line.trim()) || QUESTION.test(line));
  const label = lines[answerAt]?.trim() ?? '';
  if (!ANSWER.test(label)) {
    const [question = '', ...answer] = source.replace(QUESTION, '').split(/\sA:/);
    return { line: at + 1, end: at + 2, source, cells: [question, answer.join(' A:')] };
  }
  const endsAnswer = (line: string) => BORDER.test(line) || QUESTION.test(line);
  // An answer may start in the paragraph below its label.
  const isBare = label.replace(ANSWER, '') === '' && lines[answerAt + 1]?.trim() === '';
  const end = nextLine(lines, isBare ? answerAt + 1 : answerAt, endsAnswer);
  const textOf = (from: number, to: number) =>
    lines
      .slice(from, to)
      .map((line) => line.replace(FENCE, ''))
      .join(' ')
      .trim();
  const cells = [
    textOf(at, answerAt).replace(QUESTION, ''),
    textOf(answerAt, end).replace(ANSWER, ''),
  ];
  return { line: at + 1, end: end + 1, source, cells };
}

function cardsOfParagraph(lines: readonly string[], first: number): Row[] {
  const between = lines.findIndex((line) => BETWEEN.test(line));
  if (between > 0) {
    const cells = [lines.slice(0, between).join(' '), lines.slice(between + 1).join(' ')];
    return [{ line: first, end: first + lines.length, source: lines[0] ?? '', cells }];
  }
  return lines.flatMap((source, index) => {
    const cells = cellsOfLine(withoutBullet(source).replace(CARD_TAG, ''));
    return cells ? { line: first + index, end: first + index + 1, source, cells } : [];
  });
}

function cellsOfLine(line: string): string[] | null {
  for (const { 1: colons, index } of line.matchAll(COLONS)) {
    if (colons) return [line.slice(0, index), line.slice(index + colons.length)];
  }
  let number = 0;
  const cloze = line.replace(HIGHLIGHT, (_, text: string) => `{{c${++number}::${text}}}`);
  return hasCloze(cloze) ? [cloze] : null;
}
