import { capabilitiesOf } from '../../src/stdio/capabilities';
import { themeFor } from '../../src/ui/theme';

test.each([
  [{ LANG: 'en_US.UTF-8' }, 'unicode'],
  [{ LC_CTYPE: 'C.utf8', LANG: 'C' }, 'unicode'],
  [{ LC_ALL: '', LANG: 'de_DE.UTF-8' }, 'unicode'],
  [{ LC_ALL: 'C', LANG: 'en_US.UTF-8' }, 'ascii'],
  [{ LANG: 'de_DE.ISO-8859-1' }, 'ascii'],
  [{}, 'ascii'],
  [{ LANG: 'C.UTF-8', TERM: 'linux' }, 'console'],
])('%j shows %s', (env, charset) => {
  expect(capabilitiesOf(env, false).charset).toBe(charset);
});

test.each([
  [{ TERM: 'foot', NO_COLOR: '1' }, 0],
  [{ TERM: 'foot', NO_COLOR: '' }, 256],
  [{ TERM: 'xterm' }, 8],
  [{ TERM: 'xterm', COLORTERM: 'truecolor' }, 256],
])('%j has %d colours', (env, colours) => {
  expect(capabilitiesOf(env, false).colours).toBe(colours);
});

test('each of the 26 pairs has its own colour, and none is that of a card without one', () => {
  const theme = themeFor({ colours: 256 });
  expect(new Set([null, ...Array(26).keys()].map((pair) => theme.face(pair) & 0x1ff)).size).toBe(
    27,
  );
});
