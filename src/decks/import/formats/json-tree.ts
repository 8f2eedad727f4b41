import { accept, refuse, type Result } from '../../../engine/result';

/** A JSON value as it was written. `JSON.parse` loses lines, repeated keys, key order and digits. */
export interface JsonNode {
  readonly kind: 'text' | 'array' | 'object';
  /** Its key in an object, or else empty. */
  readonly key: string;
  readonly line: number;
  readonly text: string;
  readonly children: readonly JsonNode[];
}

/** The parser recurses, so deeper nesting could overflow the stack. */
const MAX_NESTING = 500;

/** The values at the top of a text: one, or one to a line. A comma after a last item is allowed. */
export async function parseJson(lines: readonly string[]): Promise<Result<JsonNode[]>> {
  // The package's main file loads its parts in a way that cannot be bundled.
  const { visit } = await import('jsonc-parser/lib/esm/main.js');

  function parse(source: string, firstLine: number): JsonNode[] {
    const top: JsonNode[] = [];
    const open = [top];
    let key = '';
    const add = (kind: JsonNode['kind'], line: number, text = '') => {
      const children: JsonNode[] = [];
      open.at(-1)?.push({ kind, key, line: firstLine + line, text, children });
      key = '';
      if (kind !== 'text') open.push(children);
      if (open.length > MAX_NESTING) throw new SyntaxError('It is JSON, but is nested too deeply.');
    };
    visit(
      source,
      {
        onObjectProperty: (name) => void (key = name),
        onObjectBegin: (_offset, _length, line) => add('object', line),
        onArrayBegin: (_offset, _length, line) => add('array', line),
        onObjectEnd: () => void open.pop(),
        onArrayEnd: () => void open.pop(),
        onLiteralValue(value: unknown, offset, length, line) {
          const written = value === null ? '' : source.slice(offset, offset + length);
          add('text', line, typeof value === 'string' ? value : written);
        },
        onError(_code, _offset, _length, line) {
          throw new SyntaxError(
            `It is JSON, but is damaged or cut short at line ${firstLine + line}.`,
          );
        },
      },
      { allowTrailingComma: true, allowEmptyContent: true },
    );
    return top;
  }

  try {
    return accept(parse(lines.join('\n'), 1));
  } catch (error) {
    try {
      return accept(lines.flatMap((line, index) => parse(line, index + 1)));
    } catch {
      return refuse((error as SyntaxError).message);
    }
  }
}
