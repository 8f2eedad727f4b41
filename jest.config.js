module.exports = {
  testEnvironment: 'node',
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  // Types are checked by `tsc`, on the source. Two dependencies come only as ES modules.
  transform: {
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
  transformIgnorePatterns: ['/node_modules/(?!get-east-asian-width/|hucre/)'],
  setupFilesAfterEnv: ['<rootDir>/__tests__/setup.ts'],
  testTimeout: 60_000,
};
