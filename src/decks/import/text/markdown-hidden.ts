import { finding, NO_ROW, type Finding } from '../findings';

const FENCE = /^(---|\+\+\+)\s*$/;
const SETTING = /^[\w-]+ ?[:=]/;
const MAX_FRONT_MATTER = 100;
const COMMENT = /<!--.*?(?:-->|$)/gs;

export const isMarkdownFile = (lines: readonly string[], fileName: string): boolean =>
  /\.(md|markdown|mdx)$/i.test(fileName) || frontMatterLength(lines) > 0;

/** Blanks what Markdown never shows, its front matter and its comments, and reports those lines. */
export function withoutHidden(
  lines: readonly string[],
  isMarkdown: boolean,
): { lines: readonly string[]; skipped: Finding[] } {
  if (!isMarkdown) return { lines, skipped: [] };
  const frontMatter = frontMatterLength(lines);
  const shown = lines
    .map((line, index) => (index < frontMatter ? '' : line))
    .join('\n')
    .replace(COMMENT, (comment) => (comment.endsWith('-->') ? comment.replace(/.+/g, '') : comment))
    .split('\n');
  const skipped = lines.flatMap((source, index) => {
    if (source.trim() === '' || shown[index]?.trim() !== '') return [];
    const reason = index < frontMatter ? 'front matter' : NO_ROW.comment;
    return finding({ line: index + 1, source }, reason, false);
  });
  return { lines: shown, skipped };
}

function frontMatterLength(lines: readonly string[]): number {
  if (!FENCE.test(lines[0] ?? '') || !SETTING.test(lines[1] ?? '')) return 0;
  const end = lines.slice(0, MAX_FRONT_MATTER).findIndex((line, at) => at > 0 && FENCE.test(line));
  // If nothing follows, the two rules enclose the list itself and not front matter.
  return lines.some((line, at) => at > end && line.trim() !== '') ? end + 1 : 0;
}
