// Flags as a player would type them.
import type { ListOptions } from '../records/list-source';
import type { Charset } from '../text/glyphs';
import { shellWord } from '../text/shell';

type Quote = (text: string) => string;

/** A value that starts with a dash is joined to its flag, or it would be taken for another. */
export const flagText = (name: string, value: string, quote: Quote): string =>
  `--${name}${value.startsWith('-') ? '=' : ' '}${quote(value)}`;

/** For the end of a command, so it starts with a space. The default profile needs none. */
export const profileFlag = (
  profile: string | null,
  charset: Charset,
  platform: NodeJS.Platform,
): string =>
  profile === null
    ? ''
    : ` ${flagText('profile', profile, (name) => shellWord(name, platform, charset === 'ascii'))}`;

export function optionFlags({ header, subfolders, ...texts }: ListOptions, quote: Quote): string[] {
  return [
    ...(['columns', 'separator', 'encoding', 'sheet'] as const).flatMap((name) =>
      texts[name] === undefined ? [] : [flagText(name, texts[name], quote)],
    ),
    ...(header === undefined ? [] : [header ? '--header' : '--no-header']),
    ...(subfolders ? ['--subfolders'] : []),
  ];
}

export const optionsText = (options: ListOptions, platform: NodeJS.Platform): string =>
  optionFlags(options, (text) => shellWord(text, platform)).join(' ');

/** As a program passes them on, with no shell between. */
export const optionArguments = (options: ListOptions): string[] =>
  optionFlags(options, (text) => text).flatMap((flag) => flag.split(/(?<=^--\w+) /));
