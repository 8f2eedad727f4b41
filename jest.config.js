module.exports = {
  testEnvironment: 'node',
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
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
  testTimeout: 60_000,
};
