/** A JSON value as it was written. `JSON.parse` loses lines, repeated keys, key order and digits. */
export interface JsonNode {
  readonly kind: 'text' | 'array' | 'object';
  /** Its key in an object, or else empty. */
  readonly key: string;
  readonly line: number;
  readonly text: string;
  readonly children: readonly JsonNode[];
}

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}:]|[^\s,:[\]{}"]+/g;
const NO_CHILDREN: readonly JsonNode[] = [];

/** The values at the top of some lines, which must be valid JSON. */
export function parseTree(lines: readonly string[]): JsonNode[] {
  const top: JsonNode[] = [];
  const open: JsonNode[][] = [];
  let siblings = top;
  let key = '';
  lines.forEach((source, index) => {
    const line = index + 1;
    for (const token of source.match(TOKEN) ?? []) {
      if (token === ':') {
        key = siblings.pop()?.text ?? '';
        continue;
      }
      if (token === ']' || token === '}') siblings = open.pop() ?? top;
      else if (token === '[' || token === '{') {
        const children: JsonNode[] = [];
        siblings.push({ kind: token === '[' ? 'array' : 'object', key, line, text: '', children });
        open.push(siblings);
        siblings = children;
      } else siblings.push({ kind: 'text', key, line, text: textOf(token), children: NO_CHILDREN });
      key = '';
    }
  });
  return top;
}

function textOf(token: string): string {
  if (!token.startsWith('"')) return token === 'null' ? '' : token;
  return token.includes('\\') ? (JSON.parse(token) as string) : token.slice(1, -1);
}
