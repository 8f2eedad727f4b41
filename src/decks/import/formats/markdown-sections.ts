import { most } from '../fractions';
import type { Row } from '../parsed-list';
import { isCommentOrRule } from '../text/comments';
import { looksLikePair } from '../text/separator';

interface Section {
  readonly line: number;
  end: number;
  readonly source: string;
  readonly level: number;
  readonly body: string[];
}

const HEADING = /^(#{1,6}) +(?=\S)/;
const ITEM = /^\s*([-*]|\d+\.) |: /;
const SENTENCE_END = /[.!?。]\s*$/;

/** Headings as fronts, with their text as backs. None if the headings only divide a list. */
export function findSections(lines: readonly string[], isMarkdown: boolean): Row[] {
  const all = sectionsOf(lines).filter(({ body }) => body.length > 0);
  const count = (level: number) => all.filter((section) => section.level === level).length;
  const level = [6, 5, 4, 3, 2, 1].reduce((best, next) =>
    count(next) > count(best) ? next : best,
  );
  const cards = all.filter((section) => section.level === level);
  // Outside Markdown, a single # starts a comment.
  if (cards.length < 2 || (level === 1 && !isMarkdown) || !most(cards, isDefinition)) return [];
  return cards.map(({ line, end, source, body }) => ({
    line,
    end,
    source,
    cells: [source.replace(HEADING, ''), body.join(' ')],
  }));
}

function sectionsOf(lines: readonly string[]): Section[] {
  const sections: Section[] = [];
  lines.forEach((source, index) => {
    const level = HEADING.exec(source)?.[1]?.length;
    const last = sections.at(-1);
    if (level) sections.push({ line: index + 1, end: index + 2, source, level, body: [] });
    else if (last && source.trim() !== '' && !isCommentOrRule(source)) {
      last.body.push(source);
      last.end = index + 2;
    }
  });
  return sections;
}

/** One line or a few sentences, and not a list of its own. */
function isDefinition({ body }: Section): boolean {
  if (most(body, looksLikePair)) return false;
  if (body.length === 1) return true;
  const isSentences = body.length < 10 && SENTENCE_END.test(body.at(-1)?.slice(-80) ?? '');
  return isSentences && !most(body, (line) => ITEM.test(line));
}
