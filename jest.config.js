const { readdirSync, readFileSync } = require('node:fs');
const { join, sep } = require('node:path');

const TESTS = join(__dirname, '__tests__');
/** A test that imports one of these helpers, or names `dist`, runs the built game. */
const RUNS_THE_BUILD = /\/(command|terminal|clients)'|\bdist\b/;

const files = readdirSync(TESTS, { recursive: true }).filter((name) => name.endsWith('.test.ts'));
const built = files.filter((name) => RUNS_THE_BUILD.test(readFileSync(join(TESTS, name), 'utf8')));

const project = (displayName, tests) => ({
  displayName,
  testEnvironment: 'node',
  // Inside jest's sandbox each use of a global is slow, unless it is handed to the module.
  sandboxInjectedGlobals: ['Math', 'Array', 'Map', 'Set', 'Number', 'String', 'Object'],
  testMatch: tests.map((name) => `**/__tests__/${name.replaceAll(sep, '/')}`),
  // Types are checked by `tsc`, on the source. Some dependencies come only as ES modules.
  transform: {
    '\\.wasm$': '<rootDir>/scripts/wasm.js',
    '\\.m?[jt]s$': [
      'ts-jest',
      {
        tsconfig: {
          isolatedModules: true,
          allowJs: true,
          esModuleInterop: true,
          module: 'commonjs',
          target: 'es2023',
        },
        diagnostics: false,
      },
    ],
  },
  transformIgnorePatterns: ['/node_modules/(?!get-east-asian-width/|hucre/|chardetng-wasm/)'],
  moduleNameMapper: { '^chardetng-wasm$': 'chardetng-wasm/dist/chardetng_wasm.js' },
  setupFilesAfterEnv: ['<rootDir>/__tests__/setup.ts'],
});

module.exports = {
  projects: [
    project(
      'fast',
      files.filter((file) => !built.includes(file)),
    ),
    project('built', built),
  ],
  collectCoverageFrom: ['src/**/*.ts'],
  coverageDirectory: 'node_modules/.cache/coverage',
  coverageProvider: 'v8',
  coverageReporters: ['text-summary', 'html'],
  testTimeout: 60_000,
};
