// Quotes the words of a command that a player is to paste.
import { escapeText } from './clean';

const PLAIN = /^[\p{L}\d_.,+:/=@-]+$/u;
/** PowerShell reads a list at a comma, and a variable after an at sign. */
const PLAIN_ON_WINDOWS = /^[\p{L}\d_.+:/-]+$/u;
/** What cmd.exe or PowerShell acts on even between double quotes. */
const ACTIVE_ON_WINDOWS = /["“”„$`]|%(?=.*%)|\\$/g;

const isPrintable = (text: string, ascii: boolean) =>
  !text.includes('\n') && escapeText(text, ascii) === text;

/** A text as one word of the platform's shell, in which nothing is expanded or unprintable. */
export const shellWord = (text: string, platform: NodeJS.Platform, ascii = false): string =>
  platform === 'win32' ? windowsWord(text, ascii) : posixWord(text, ascii);

function posixWord(text: string, ascii: boolean): string {
  if (isPrintable(text, ascii))
    return PLAIN.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
  const octal = Array.from(
    new TextEncoder().encode(text),
    (byte) => `\\${byte.toString(8).padStart(3, '0')}`,
  ).join('');
  // $(...) drops line breaks at the end. $'...' keeps them, but some older shells lack it.
  return text.endsWith('\n') ? `$'${octal}'` : `"$(printf '${octal}')"`;
}

/**
 * Double quotes are all that cmd.exe and PowerShell share. What they cannot hold is given by its
 * number, which PowerShell reads and cmd.exe passes on as harmless text.
 */
function windowsWord(text: string, ascii: boolean): string {
  if (PLAIN_ON_WINDOWS.test(text) && isPrintable(text, ascii)) return text;
  const byNumber = (part: string) =>
    part.replace(/./gs, (unit) => `$([char]${unit.charCodeAt(0)})`);
  const inert = text.replace(ACTIVE_ON_WINDOWS, byNumber);
  return `"${isPrintable(inert, ascii) ? inert : inert.replace(/[^ -~]/g, byNumber)}"`;
}
