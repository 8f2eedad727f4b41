import fc from 'fast-check';
import { clean, escapeText } from '../../src/text/clean';
import { widthOf } from '../../src/text/width';
import { fit, wrap } from '../../src/text/wrap';

const anyText = fc.string({
  unit: fc.oneof(
    fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
    fc.constantFrom(...'ae 猫🐢\u0301\u200d\x1b\x9b\n\u202e'),
  ),
});
const UNSAFE = /[\p{Cc}\u202a-\u202e\u2066-\u2069\u2028\u2029]/u;

test.each([
  ['cat', 3],
  ['猫と犬', 6],
  ['한국어', 6],
  ['q\u0301', 1],
  ['🐢', 2],
  ['❤️', 2],
  ['🇪🇸', 2],
  ['👩‍🚀', 4],
])('%s gets %d cells', (text, width) => {
  expect(widthOf(text)).toBe(width);
});

test('text is made one printable line', () => {
  expect(clean(' \x1b[31mel\u00a0 a\u0301rbol\x07\r\n{bold} ')).toBe('el árbol {bold}');
  fc.assert(
    fc.property(anyText, (text) => {
      expect(clean(text)).not.toMatch(UNSAFE);
      // A stored face is checked by cleaning it again.
      expect(clean(clean(text))).toBe(clean(text));
    }),
    { numRuns: 1000 },
  );
});

test('escaping leaves nothing for a terminal to obey, and JSON its meaning', () => {
  fc.assert(
    fc.property(anyText, fc.boolean(), (text, ascii) => {
      expect(escapeText(text, ascii).replaceAll('\n', '')).not.toMatch(ascii ? /[^ -~]/ : UNSAFE);
      expect(JSON.parse(escapeText(JSON.stringify(text), ascii))).toBe(text);
    }),
  );
});

test('wrapping breaks at spaces first, and never inside a character', () => {
  expect(wrap('sí, por favor', 7)).toEqual(['sí, por', 'favor']);
  expect(wrap('猫と犬', 5)).toEqual(['猫と', '犬']);
  expect(fit('one two three', 5, 2, '…')).toEqual(['one', 'two…']);
});

test('a fitted face never leaves its box', () => {
  fc.assert(
    fc.property(
      anyText,
      fc.integer({ min: 3, max: 9 }),
      fc.integer({ min: 1, max: 4 }),
      (text, width, height) => {
        const lines = fit(clean(text), width, height, '…');
        expect(lines.length).toBeLessThanOrEqual(height);
        expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(width);
      },
    ),
    { numRuns: 1000 },
  );
});
