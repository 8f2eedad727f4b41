import fc from 'fast-check';
import { resolveTyped } from '../../src/session/folders';
import { droppedPath } from '../../src/tui/terminal/dropped-path';
import { factsIn } from '../../src/tui/terminal/questions';
import { InputReader } from '../../src/tui/terminal/input';
import { withUnixFiles } from '../systems';

const bytes = (text) => Buffer.from(text, 'latin1');
const named = (inputs) =>
  inputs
    .filter(({ type }) => type !== 'reply')
    .map((input) => input.key ?? input.text ?? input.down ?? `${input.x},${input.y}`);
const read = (text) => named(new InputReader().read(bytes(text)));

const MEANT = [
  ['a letter', 'q', 'q'],
  ['Enter', '\r', 'enter'],
  ['Enter in new-line mode', '\r\n', 'enter'],
  ['keypad Enter', '\x1bOM', 'enter'],
  ['a keypad digit', '\x1bOu', '5'],
  ['backspace', '\x7f', 'backspace'],
  ['Ctrl-C', '\x03', 'ctrl-c'],
  ['an arrow', '\x1b[A', 'up'],
  ['an arrow in application mode', '\x1bOB', 'down'],
  ['an arrow with Shift', '\x1b[1;2C', 'right'],
  ['an old arrow with Ctrl', '\x1bO5D', 'left'],
  ['an 8-bit arrow', '\x9bA', 'up'],
  ['an 8-bit arrow in UTF-8', '\xc2\x8fA', 'up'],
  ['a VT52 arrow', '\x1bD', 'left'],
  ['a VT52 keypad Enter', '\x1b?M', 'enter'],
  ['Home on a VT220', '\x1b[1~', 'home'],
  ['Ctrl-C by modifyOtherKeys', '\x1b[27;5;99~', 'ctrl-c'],
  ['Enter as CSI u', '\x1b[13u', 'enter'],
  ['a times sign', '\xc3\x97', '×'],
  ['an SGR click', '\x1b[<0;5;7M', '4,6'],
  ['an SGR click far right', '\x1b[<0;1250;300M', '1249,299'],
  ['an SGR click with Ctrl', '\x1b[<16;5;7M', '4,6'],
  ['an X10 click at the column of q', '\x1b[M q!', '80,0'],
  ['an X10 click beyond ASCII', '\x1b[M \x9b!', '122,0'],
  ['an X10 click that looks like the start of UTF-8', '\x1b[M \xc8%', '167,4'],
  ['a UTF-8 click', '\x1b[M \xc4\x9a\xc2\x84', '249,99'],
  ['the wheel', '\x1b[<65;5;7M', 1],
  ['an X10 wheel', '\x1b[M`qq', -1],
  ['a paste, which presses no key', '\x1b[200~q\r\x1b[A\x1b[201~', 'q\r\x1b[A'],
  ['a character of another script', '\xe7\x8c\xab', '猫'],
  ['a urxvt click', '\x1b[32;250;3M', '249,2'],
];

const NOISE = [
  ['a release', '\x1b[<0;5;7m'],
  ['the middle and right buttons', '\x1b[<1;5;7M\x1b[<2;5;7M'],
  ['a drag and a motion', '\x1b[<32;5;7M\x1b[<35;5;7M'],
  ['an eighth button', '\x1b[<128;5;7M'],
  ['an X10 release', '\x1b[M#qq'],
  ['an X10 click beyond its range', '\x1b[M \0q'],
  ['a urxvt release', '\x1b[35;5;7M'],
  ['highlight tracking', '\x1b[tqq\x1b[Tqqqqqq'],
  ['a locator report', '\x1b[2;4;10;10;1&w'],
  ['focus', '\x1b[I\x1b[O'],
  ['a cursor report', '\x1b[12;40R'],
  ['device attributes', '\x1b[?64;1;2c\x1b[>41;379;0c'],
  ['a mode report', '\x1b[?2004;1$y'],
  ['a window report', '\x1b[8;24;80t'],
  ['a colour report', '\x1b]11;rgb:0000/0000/0000\x07'],
  ['a title report', '\x1b]lq \xe2\x9c\x93 q\x1b\\'],
  ['a version report', '\x1bP>|XTerm(379)\x1b\\'],
  ['an 8-bit report', '\x901$r0m\x9c'],
  ['a graphics report', '\x1b_Gi=1;OK\x1b\\'],
  ['function keys', '\x1bOP\x1b[15~\x1b[1;2Q\x1b[[A\x1b[224z'],
  ['Shift-Delete in rxvt', '\x1b[3$'],
  ['an endless number', `\x1b[<0;${'1'.repeat(200)};1M`],
];

test.each(MEANT)('%s', (_, sent, meant) => {
  expect(read(`${sent}j`)).toEqual([meant, 'j']);
});

test.each(NOISE)('%s does nothing', (_, sent) => {
  expect(read(`${sent}j`)).toEqual(['j']);
});

test('every key and click counts once and in order, however the stream is cut', () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...MEANT, ...NOISE)),
      fc.infiniteStream(fc.integer({ min: 1, max: 9 })),
      (parts, lengths) => {
        const reader = new InputReader();
        const inputs = [];
        for (let rest = bytes(parts.map(([, sent]) => sent).join('')); rest.length > 0;) {
          const length = lengths.next().value;
          inputs.push(...reader.read(rest.subarray(0, length)));
          rest = rest.subarray(length);
        }
        expect(named(inputs)).toEqual(parts.flatMap(([, , meant]) => meant ?? []));
      },
    ),
    { numRuns: 500 },
  );
});

test('Esc alone is a key after a short wait, and Esc with a key is both', () => {
  const reader = new InputReader();
  expect([reader.read(bytes('\x1b')), reader.timeoutMs, named(reader.timeOut())]).toEqual([
    [],
    50,
    ['escape'],
  ]);
  expect(named(reader.read(bytes('?\x1bs')))).toEqual(['?', 'escape', 's']);
});

test('Esc and then "?" are two keys, however quickly they come', () => {
  const reader = new InputReader();
  expect(named([...reader.read(bytes('\x1b?')), ...reader.timeOut()])).toEqual(['escape', '?']);
  expect(read('\x1b?\r')).toEqual(['escape', '?', 'enter']);
});

test('a click whose rest comes after that wait is still a click, and types nothing', () => {
  const reader = new InputReader();
  reader.read(bytes('\x1b'));
  reader.timeOut();
  expect(named(reader.read(bytes('[M q!')))).toEqual(['80,0']);
});

function afterEscapeKey(writes, pausing = false) {
  const reader = new InputReader();
  reader.read(bytes('\x1b'));
  reader.timeOut();
  return named(
    writes.flatMap((text) => [...reader.read(bytes(text)), ...(pausing ? reader.timeOut() : [])]),
  );
}

test.each(['Pictures', 'Documents', 'Other', '_x', ']', 'Xmas', '[x]'])(
  '%s after the Esc key is text',
  (text) => {
    expect(afterEscapeKey([text], true)).toEqual([...text]);
    expect(afterEscapeKey([...text], true)).toEqual([...text]);
  },
);

test.each([
  ['OA', ['up']],
  [']11;rgb:0/0/0\x1b\\', []],
  ['[?1;2c', []],
  ['P>|XTerm\x1b\\', []],
  ['_Gi=1;OK\x1b\\', []],
])('%j after the Esc key is the rest of a sequence', (rest, meant) => {
  expect(afterEscapeKey([...rest, 'j'])).toEqual([...meant, 'j']);
});

test.each([
  ['rgb:ffff/ffff/ffff\x07', 'light'],
  ['rgb:f/f/d\x1b\\', 'light'],
  ['rgb:00/00/ff\x9c', 'dark'],
  ['rgb:0ff/0ff/0ff\xc2\x9c', 'dark'],
  ['rgba:FDFD/F6F6/E3E3/0000\x07', 'light'],
  ['rgb:ff/ff\x07', undefined],
])('the background %j is %s', (colour, shade) => {
  const [reply] = new InputReader().read(bytes(`\x1b]11;${colour}`));
  expect(factsIn(reply).background).toBe(shade);
});

withUnixFiles.each([
  ["'/home/ann/quiz.csv'", '/home/ann/quiz.csv'],
  ["'it\\'s.csv'", "/in/it's.csv"],
  ["'it'\\''s.csv' ", "/in/it's.csv"],
  ['/a/b\\ c.csv ', '/a/b c.csv'],
  ['file:///q.csv', '/q.csv'],
  ["& 'c:\\my words.csv'", '/in/c:\\my words.csv'],
  ["& '/a/Ann''s.csv' ", "/a/Ann's.csv"],
  ['"C:\\x.csv"', '/in/C:\\x.csv'],
])('%s in one read is a dropped file', (sent, path) => {
  expect(resolveTyped(droppedPath(bytes(sent)), '/in')).toBe(path);
});

test.each(['1\r2\rq', 'hjkl', '/', '/ho', "''"])('%j in one read is typing', (sent) => {
  expect(droppedPath(bytes(sent))).toBeNull();
});

test('random bytes neither crash it, nor pile up, nor leave it deaf', () => {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...bytes('\x1b\x1b[[<M;20~O]P')));
  fc.assert(
    fc.property(fc.array(byte, { size: 'large' }), (noise) => {
      const [whole, single] = [new InputReader(), new InputReader()];
      expect(noise.flatMap((one) => single.read(Uint8Array.of(one)))).toEqual(
        whole.read(Uint8Array.from(noise)),
      );
      while (whole.timeoutMs !== null) whole.timeOut();
      expect(named(whole.read(bytes('q')))).toEqual(['q']);
    }),
  );
  for (const start of ['\x1b[', '\x1b]', '\x1b[200~', '\x1bO']) {
    const reader = new InputReader();
    const sizes = [start, ''].map((lead) => {
      reader.read(bytes(lead + '1'.repeat(100_000)));
      return JSON.stringify(reader).length;
    });
    expect(sizes[1]).toBeLessThan(sizes[0] + 200);
  }
});
