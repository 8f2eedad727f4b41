import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { guessing, memory } from '../command';
import { newFile, newFolder } from '../folders';
import { withUnixTools } from '../systems';

const WIN = { input: guessing('1 2') };

/** The arguments that a shell would give to `memory`, and what else it did. */
function pasted(command) {
  const cwd = newFolder();
  const { stdout } = spawnSync('bash', ['-c', `memory() { printf '%s\\0' "$@"; }\n${command}`], {
    cwd,
    encoding: 'utf8',
  });
  return { args: stdout.split('\0').slice(0, -1), made: readdirSync(cwd) };
}

test('with no solo game it says so, with status 1', () => {
  expect(memory('share')).toMatchObject({
    out: '',
    status: 1,
    err: expect.stringContaining('no finished solo game'),
  });
});

withUnixTools('it names the deck, and ends with the command that deals the same board', () => {
  const { state, lines: first } = memory('--size 2 --deck emoji', WIN);
  const { lines } = memory('share', { state });
  expect(lines).toEqual([
    'Memory 1x2, emoji, blind',
    expect.stringMatching(/^1 guess \(par 1\.0\)/),
    '🟩',
    expect.stringMatching(
      /^memory --size 1x2 --reveal both --deck emoji --seed [a-z]+-[a-z]+-\d\d --beat 1$/,
    ),
  ]);
  const faceLine = (said) => said.find((line) => /\p{Emoji_Presentation}/u.test(line));
  const { lines: again } = memory(pasted(lines[3]).args, WIN);
  expect([faceLine(again), again.includes('The challenge is a draw, with 1 guess each.')]).toEqual([
    faceLine(first),
    true,
  ]);
});

withUnixTools.each([
  '$(touch x)',
  "it's; touch x",
  '`touch x` *',
  '-x',
  'a\nb\n',
  '\x1b[2J',
  '!! é',
])('a seed and a file called %j are safe to paste', (text) => {
  const file = newFile(`${text}.csv`, 'dog,Hund\n');
  const { state } = memory(['--size', '2', `--deck=${file}`, `--seed=${text}`], WIN);
  const { out } = memory('share', { state });
  const { args, made } = pasted(out.trimEnd().split('\n').at(-1));
  const valueOf = (flag) =>
    args.find((arg) => arg.startsWith(`${flag}=`))?.slice(flag.length + 1) ??
    args[args.indexOf(flag) + 1];
  expect([valueOf('--seed'), valueOf('--deck'), made]).toEqual([text, `${text}.csv`, []]);
  expect([out.includes(dirname(file)), /dog|Hund|\x1b/.test(out)]).toEqual([false, false]);
});
