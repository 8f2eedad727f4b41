/** Longer than any answer. The rest of such a line is dropped, so that memory stays bounded. */
const MAX_LINE = 1000;

/** The lines that the player types or a script pipes in, with any line ending. */
export async function* linesOf(input: AsyncIterable<string>): AsyncGenerator<string, void> {
  let line = '';
  let afterReturn = false;
  for await (const chunk of input) {
    const pieces = chunk.slice(afterReturn && chunk.startsWith('\n') ? 1 : 0).split(/\r\n|\r|\n/);
    afterReturn = chunk.endsWith('\r');
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) yield line;
      line = ((index > 0 ? '' : line) + piece).slice(0, MAX_LINE);
    }
  }
  if (line !== '') yield line;
}
