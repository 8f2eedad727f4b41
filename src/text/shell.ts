import { escapeText } from './clean';

/** A text as one word of a POSIX shell, in which nothing is expanded and nothing is unprintable. */
export function shellWord(text: string, ascii: boolean): string {
  if (/^[\w.,+:/@-]+$/.test(text)) return text;
  const isPrintable = (part: string) => !part.includes('\n') && escapeText(part, ascii) === part;
  if (isPrintable(text)) return `'${text.replaceAll("'", "'\\''")}'`;
  const octal = Array.from(
    new TextEncoder().encode(text),
    (byte) => `\\${byte.toString(8).padStart(3, '0')}`,
  ).join('');
  // $(...) drops line breaks at the end. $'...' keeps them, but some older shells lack it.
  return text.endsWith('\n') ? `$'${octal}'` : `"$(printf '${octal}')"`;
}
