import { capabilitiesOf } from '../../src/stdio/capabilities';

test.each([
  [{ LANG: 'en_US.UTF-8' }, 'unicode'],
  [{ LC_CTYPE: 'C.utf8', LANG: 'C' }, 'unicode'],
  [{ LC_ALL: '', LANG: 'de_DE.UTF-8' }, 'unicode'],
  [{ LC_ALL: 'C', LANG: 'en_US.UTF-8' }, 'ascii'],
  [{ LANG: 'de_DE.ISO-8859-1' }, 'ascii'],
  [{ LANG: 'en_IN' }, 'unicode'],
  [{ LANG: 'sr_RS@latin' }, 'unicode'],
  [{ LANG: 'en_IN.ISO-8859-1' }, 'ascii'],
  [{ LANG: 'de_DE' }, 'ascii'],
  [{}, 'ascii'],
  [{ LANG: 'C.UTF-8', TERM: 'linux' }, 'console'],
])('%j shows %s', (env, charset) => {
  expect(capabilitiesOf(env, 'linux', false).charset).toBe(charset);
});

test.each([
  [{ TERM: 'foot', NO_COLOR: '1' }, 0],
  [{ TERM: 'foot', NO_COLOR: '' }, 256],
  [{ TERM: 'xterm' }, 8],
  [{ TERM: 'xterm', COLORTERM: 'truecolor' }, 256],
])('%j has %d colours', (env, colours) => {
  expect(capabilitiesOf(env, 'linux', false).colours).toBe(colours);
});

test.each(['win32', 'darwin'])(
  '%s, with no TERM or LANG, has Unicode and 256 colours',
  (platform) => {
    expect(capabilitiesOf({}, platform, false)).toEqual({
      hasTrueColour: false,
      charset: 'unicode',
      colours: 256,
      dumb: false,
      platform,
    });
    expect(capabilitiesOf({}, platform, true).charset).toBe('ascii');
  },
);
