const { isBuiltin } = require('node:module');
const path = require('node:path');
const js = require('@eslint/js');
const { defineConfig } = require('eslint/config');
const ts = require('typescript-eslint');

/** The rooms of src/, each with all that it may import. docs/architecture.md says what they are for. */
const RULES = ['engine', 'text', 'analysis', 'opponents', 'records'];
const BELOW_FRONT_ENDS = [...RULES, 'messages', 'modes', 'stdio', 'decks', 'session', 'learning'];
const MAY_IMPORT = {
  engine: [],
  text: [],
  stdio: ['text'],
  analysis: ['engine'],
  opponents: ['engine'],
  records: ['engine', 'text', 'analysis', 'opponents'],
  messages: RULES,
  modes: [...RULES, 'messages'],
  photos: ['engine', 'text', 'records', 'stdio'],
  decks: ['engine', 'text', 'records', 'messages', 'stdio', 'photos'],
  storage: ['engine', 'text', 'opponents', 'records', 'modes', 'stdio'],
  learning: ['engine', 'text', 'records', 'modes', 'stdio', 'decks', 'storage'],
  session: [...RULES, 'messages', 'modes', 'stdio', 'decks', 'photos', 'storage', 'learning'],
  plain: BELOW_FRONT_ENDS,
  tui: BELOW_FRONT_ENDS,
  host: [...BELOW_FRONT_ENDS, 'storage', 'tui'],
  cli: [...BELOW_FRONT_ENDS, 'plain', 'tui', 'host'],
};

/** These know no clock, no chance and no file: whole rooms, and single modules in other rooms. */
const PURE = [
  ...RULES,
  'messages',
  'modes',
  'tui/screen',
  'tui/modes',
  'tui/notices',
  'tui/kit',
  'tui/screens',
  'tui/scene',
  'photos/left-out',
  'decks/built-in',
  'decks/capitals',
  'decks/picture-faces',
  'learning/differences',
  'learning/forms',
  'learning/grade',
  'learning/spelling',
  'learning/verdict',
];
const MEETS_BLESSED = ['src/tui/display.ts', 'src/tui/widgets/**', 'src/tui/terminal/**'];

/** Where a file or a relative import leads, such as `decks/open`. */
const placeOf = (...steps) =>
  path
    .relative(path.join(__dirname, 'src'), path.resolve(...steps))
    .replaceAll(path.sep, '/')
    .replace(/\.ts$/, '');

const roomOf = (place) => place.split('/')[0];
const isPure = (place) => PURE.some((pure) => `${place}/`.startsWith(`${pure}/`));

/** A rule that checks every kind of import. `faultOf` gives a message, or nothing if all is well. */
const importRule = (faultOf) => ({
  create(context) {
    function check(node) {
      const name = (node.source ?? node.arguments?.[0])?.value;
      if (typeof name !== 'string') return;
      const message = faultOf({
        name,
        from: placeOf(context.filename),
        to: name.startsWith('.') ? placeOf(context.filename, '..', name) : null,
        onlyTypes: (node.importKind ?? node.exportKind) === 'type',
      });
      if (message) context.report({ node, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
      'CallExpression[callee.name="require"]': check,
    };
  },
});

const importsOneWay = importRule(({ from, to }) => {
  const [room, other] = [roomOf(from), roomOf(to ?? from)];
  if (other === room || MAY_IMPORT[room]?.includes(other)) return null;
  return `src/${room} may not import from src/${other}.`;
});

const importsPure = importRule(({ name, from, to, onlyTypes }) => {
  if (onlyTypes || (to ? isPure(to) : !isBuiltin(name))) return null;
  return `src/${from} is pure, so it may import only types from ${name}.`;
});

const IMPURE_GLOBALS = [
  'console',
  'crypto',
  'fetch',
  'global',
  'globalThis',
  'performance',
  'process',
  'queueMicrotask',
  'setImmediate',
  'setInterval',
  'setTimeout',
];
const NODE_GLOBALS = ['__dirname', 'console', 'process', 'Buffer', 'setInterval'];

module.exports = defineConfig(
  { ignores: ['dist', 'dist-*'] },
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
    plugins: {
      rooms: { rules: { 'imports-one-way': importsOneWay, 'imports-pure': importsPure } },
    },
    rules: { 'rooms/imports-one-way': 'error' },
  },
  {
    files: ['src/**/*.ts'],
    ignores: MEETS_BLESSED,
    rules: { 'no-restricted-imports': ['error', 'blessed'] },
  },
  {
    files: PURE.flatMap((place) => [`src/${place}/**/*.ts`, `src/${place}.ts`]),
    rules: {
      'rooms/imports-pure': 'error',
      'no-restricted-globals': ['error', ...IMPURE_GLOBALS],
      'no-restricted-syntax': [
        'error',
        {
          selector:
            ':matches(NewExpression[arguments.length=0], CallExpression)[callee.name="Date"]',
          message: 'This reads the clock. Take the time as an argument.',
        },
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },
);
