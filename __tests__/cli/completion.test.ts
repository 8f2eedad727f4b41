// Each script runs in its real shell, on a pty, and the Tab key is pressed.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FLAGS } from '../../src/cli/flags';
import { TYPED_COMMANDS } from '../../src/cli/commands';
import { memory } from '../command';
import { newFolder } from '../folders';
import { Terminal } from '../play/terminal';
import { withProgram } from '../systems';

const SHELLS = {
  bash: (script) => [['bash', '--norc', '-i'], `source ${script}`],
  zsh: (script) => [['zsh', '-f'], `autoload compinit; compinit -u -D; source ${script}`],
  fish: (script) => [
    ['fish', '--no-config'],
    `set fish_autosuggestion_enabled 0; source ${script}`,
  ],
};

const CASES = [
  ['cli', 'climb'],
  ['--dai', '--daily'],
  ['--vs pe', '--vs perfect'],
  ['--theme=li', '--theme=light'],
  ['--deck hir', '--deck hiragana'],
  ['--deck my', '--deck my\\ words.csv'],
  ['--ascii learn cap', '--ascii learn capitals'],
  ['learn capitals --qu', 'learn capitals --quiz'],
  ['deck my', 'deck my\\ words.csv'],
  ['review --d', 'review --duel'],
  ['completion fi', 'completion fish'],
];

describe.each(Object.keys(SHELLS))('%s', (name) => {
  withProgram(name)('it completes commands, flags, values, decks and files', async () => {
    const folder = newFolder();
    writeFileSync(join(folder, 'script'), memory(`completion ${name}`).out);
    writeFileSync(join(folder, 'my words.csv'), '');
    const [command, setUp] = SHELLS[name]('./script');
    const shell = new Terminal(command, { width: 200 });
    // Fish asks what terminal it has, and waits for the reply.
    shell.emulator.onData((reply) => shell.type(reply));
    await shell.type(`cd ${folder}; ${setUp}; echo "set" up\r`).sees('set up');
    for (const [typed, whole] of CASES) {
      await shell.type(`memory ${typed}\t`).sees(`memory ${whole}`);
      shell.type('\x15');
    }
  });
});

test('the help names every command and every flag', () => {
  const { out } = memory('--help');
  const commands = [...TYPED_COMMANDS.keys()].map((name) => `memory ${name} `);
  const missing = [...commands, ...Object.keys(FLAGS).map((flag) => `--${flag} `)];
  expect(missing.filter((text) => !out.includes(text))).toEqual([]);
});

test('another shell is refused, with those that there are', () => {
  expect(memory('completion csh')).toMatchObject({
    status: 2,
    err: expect.stringContaining('needs bash, zsh or fish'),
  });
});
