import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import config from '../eslint.config';

// The snippets are in no project, so the rules that need types are off.
const eslint = new ESLint({
  overrideConfigFile: true,
  overrideConfig: [...config, ts.configs.disableTypeChecked],
});

async function faultsOf(file, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${file}.ts` });
  return messages.filter(({ ruleId }) => !ruleId?.includes('unused')).map(({ ruleId }) => ruleId);
}

test.each([
  ['engine/a', "import { readFileSync } from 'fs';"],
  ['engine/a', "import { readFileSync } from 'node:fs';"],
  ['engine/a', "await import('fs/promises');"],
  ['text/a', "// eslint-disable-next-line @typescript-eslint/no-require-imports\nrequire('fs');"],
  ['engine/a', 'new Date();'],
  ['engine/a', 'Date();'],
  ['engine/a', 'Date.now();'],
  ['engine/a', 'Math.random();'],
  ['engine/a', 'crypto.randomUUID();'],
  ['engine/a', 'globalThis.process.exit();'],
  ['engine/a', "import type { Store } from '../storage/store';"],
  ['decks/built-in', "import { openDeck } from './open';"],
  ['tui/screens/a', "import { readFolder } from '../../session/folders';"],
  ['tui/screens/a', "export * from '../../session/folders';"],
  ['tui/screens/a', "await import('../../decks/reader');"],
  ['tui/scene/a', "import { Terminal } from '../terminal/terminal';"],
  ['tui/scene/a', "import blessed from 'blessed';"],
])('%s may not hold %s', async (file, code) => {
  expect(await faultsOf(file, code)).toEqual([expect.stringMatching(/^(rooms\/|no-restricted)/)]);
});

test.each([
  ['records/a', 'new Date(0);'],
  ['session/a', "import { readFileSync } from 'node:fs'; new Date();"],
  ['tui/screens/a', "import type { Folder } from '../../session/folders';"],
  ['tui/screens/a', "import { builtInDeck } from '../../decks/built-in';"],
  ['tui/screens/a', "import { wrap } from '../../text/wrap';"],
])('%s may hold %s', async (file, code) => {
  expect(await faultsOf(file, code)).toEqual([]);
});
