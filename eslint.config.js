const js = require('@eslint/js');
const { defineConfig } = require('eslint/config');
const ts = require('typescript-eslint');

const BLESSED = { regex: '^blessed', message: 'Only src/ui/blessed.ts meets blessed.' };

/** A layer that is pure, and imports only itself and the layers named. */
function pureLayer(name, others) {
  const forbidden = [
    'app',
    'cli',
    'decks',
    'engine',
    'plain',
    'storage',
    'text',
    'ui',
    'words',
    'dealer',
    'runtime',
  ]
    .filter((layer) => layer !== name && !others.includes(layer))
    .join('|');
  const message = `src/${name} is pure, and imports only ${[name, ...others].join(', ')}.`;
  return {
    files: [`src/${name}/**`],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [BLESSED, { regex: `^node:|^(\\.\\./)+(${forbidden})(/|$)`, message }] },
      ],
      'no-restricted-globals': [
        'error',
        'process',
        'Buffer',
        'Date',
        'performance',
        'setTimeout',
        'setInterval',
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  };
}

module.exports = defineConfig(
  { ignores: ['dist'] },
  js.configs.recommended,
  {
    files: ['**/*.js'],
    languageOptions: {
      sourceType: 'commonjs',
      globals: Object.fromEntries(
        [
          '__dirname',
          'console',
          'process',
          'Buffer',
          'performance',
          'setTimeout',
          'clearTimeout',
        ].map((name) => [name, 'readonly']),
      ),
    },
  },
  { files: ['**/*.ts'], extends: [ts.configs.recommended] },
  { files: ['__tests__/**', 'bench/**'], rules: { 'no-control-regex': 'off' } },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'no-restricted-imports': ['error', { patterns: [BLESSED] }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': 'off',
    },
  },
  pureLayer('engine', []),
  pureLayer('text', []),
  pureLayer('words', ['engine', 'text']),
  pureLayer('app', ['engine', 'text', 'words']),
);
