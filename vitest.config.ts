import { defineConfig } from 'vitest/config';

const root = import.meta.dirname;

/** `npm run test:quick` leaves these out. They use database files, sockets, other processes or the compiler. */
const SLOW = [
  '{bench,db,docs}/**/*.test.ts',
  'lib/{cli,desk,files,server,studio,testing,traveler,voice}/**/*.test.ts',
  'lib/agent/models/**/*.test.ts',
];

export default defineConfig({
  resolve: {
    alias: {
      '@': root,
      'throughline/define': `${root}/lib/core/define.ts`,
      'throughline/testing': `${root}/lib/testing/index.ts`,
      throughline: `${root}/lib/index.ts`,
    },
  },
  test: {
    // The AI SDK warns of every Gemini call that the mock leaves unsigned.
    silent: 'passed-only',
    testTimeout: 60_000,
    hookTimeout: 30_000,
    // A file's first turn compiles the readers, which can take seconds on a busy machine.
    expect: { poll: { timeout: 10_000 } },
    maxWorkers: '100%',
    projects: [
      // Loading the modules afresh for each file would take longer than these tests do.
      {
        extends: true,
        test: { name: 'quick', include: ['lib/**/*.test.ts'], exclude: SLOW, isolate: false },
      },
      { extends: true, test: { name: 'slow', include: SLOW } },
    ],
  },
});
