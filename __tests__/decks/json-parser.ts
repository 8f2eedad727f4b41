// jest cannot load the parser's ES modules, so it gets the CommonJS build of the same code.
jest.mock('jsonc-parser/lib/esm/main.js', () => jest.requireActual('jsonc-parser'));
