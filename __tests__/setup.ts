import fc from 'fast-check';

fc.configureGlobal({ seed: 52, numRuns: 100 });
