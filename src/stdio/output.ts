import { escapeText } from '../text/clean';
import type { Charset } from '../text/glyphs';

export const STATUS = { done: 0, unfinished: 1, wrongCall: 2 } as const;

function writeTo(stream: NodeJS.WriteStream, text: string): void {
  // Whoever was reading has gone, as `head` does, and there is nobody left to tell.
  if (stream.listenerCount('error') === 0) stream.on('error', () => process.exit());
  stream.write(text);
}

/** Every line outside the full screen goes through here, so no foreign text can act as a code. */
export function print(lines: readonly string[], charset: Charset): void {
  writeTo(process.stdout, `${escapeText(lines.join('\n'), charset === 'ascii')}\n`);
}

export function warn(message: string, charset: Charset): void {
  writeTo(
    process.stderr,
    `memory: ${escapeText(message.replaceAll('\n', ' '), charset === 'ascii')}\n`,
  );
}

export function fail(message: string, status: number, charset: Charset): void {
  process.exitCode = status;
  warn(message, charset);
}

/** Puts the cards just shown out of sight. */
export function clearScreen(withCodes: boolean): void {
  // Erasing from the top, unlike erasing the screen, does not push it into the scrollback.
  writeTo(process.stdout, withCodes ? '\x1b[H\x1b[J' : '\n'.repeat(process.stdout.rows || 50));
}
