const path = require('node:path');
const js = require('@eslint/js');
const { defineConfig } = require('eslint/config');
const ts = require('typescript-eslint');

/** The rooms of src/, each with all that it may import. docs/architecture.md says what they are for. */
const RULES = ['engine', 'text', 'analysis', 'opponents', 'records'];
const BELOW_FRONT_ENDS = [...RULES, 'messages', 'stdio', 'decks', 'session', 'learning'];
const MAY_IMPORT = {
  engine: [],
  text: [],
  stdio: ['text'],
  analysis: ['engine'],
  opponents: ['engine'],
  records: ['engine', 'analysis', 'opponents'],
  messages: RULES,
  decks: ['engine', 'text', 'records', 'stdio'],
  storage: ['engine', 'text', 'opponents', 'records', 'stdio'],
  learning: ['engine', 'records', 'storage'],
  session: [...RULES, 'messages', 'stdio', 'decks', 'storage'],
  plain: BELOW_FRONT_ENDS,
  tui: BELOW_FRONT_ENDS,
  cli: [...BELOW_FRONT_ENDS, 'plain', 'tui'],
};

/** These know no clock, no chance and no file. */
const PURE = [...RULES, 'messages', 'tui/screens', 'tui/scene'];
const MEETS_BLESSED = ['src/tui/display.ts', 'src/tui/widgets/**', 'src/tui/terminal/**'];

/** Checks static and dynamic imports alike, by where they lead. */
const importsOneWay = {
  create(context) {
    const roomOf = (file) => path.relative(path.join(__dirname, 'src'), file).split(path.sep)[0];
    const room = roomOf(context.filename);
    function check({ source }) {
      if (!source?.value?.startsWith('.')) return;
      const other = roomOf(path.resolve(context.filename, '..', source.value));
      if (other === room || MAY_IMPORT[room]?.includes(other)) return;
      context.report({ node: source, message: `src/${room} may not import from src/${other}.` });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

const NODE_GLOBALS = ['__dirname', 'console', 'process', 'Buffer', 'setInterval'];

module.exports = defineConfig(
  { ignores: ['dist'] },
  js.configs.recommended,
  {
    files: ['**/*.js'],
    languageOptions: {
      sourceType: 'commonjs',
      globals: Object.fromEntries(NODE_GLOBALS.map((name) => [name, 'readonly'])),
    },
  },
  { files: ['**/*.ts'], extends: [ts.configs.recommended] },
  { files: ['__tests__/**', 'bench/**'], rules: { 'no-control-regex': 'off' } },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': 'off',
    },
  },
  {
    files: ['src/*/**/*.ts'],
    plugins: { rooms: { rules: { 'imports-one-way': importsOneWay } } },
    rules: { 'rooms/imports-one-way': 'error' },
  },
  {
    files: ['src/**/*.ts'],
    ignores: MEETS_BLESSED,
    rules: { 'no-restricted-imports': ['error', 'blessed'] },
  },
  {
    files: PURE.map((room) => `src/${room}/**`),
    rules: {
      'no-restricted-imports': ['error', { paths: ['blessed'], patterns: ['node:*'] }],
      'no-restricted-globals': ['error', 'process', 'performance', 'setTimeout', 'setInterval'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },
);
