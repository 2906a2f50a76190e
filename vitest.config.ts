import { defineConfig } from 'vitest/config';

const root = import.meta.dirname;

export default defineConfig({
  resolve: {
    alias: {
      '@': root,
      'throughline/define': `${root}/lib/core/define.ts`,
      'throughline/testing': `${root}/lib/testing/index.ts`,
      throughline: `${root}/lib/index.ts`,
    },
  },
  // The AI SDK warns of every Gemini call that the mock leaves unsigned.
  test: {
    silent: 'passed-only',
    include: ['{bench,components,db,docs,lib}/**/*.test.ts'],
    testTimeout: 30_000,
    hookTimeout: 30_000,
  },
});
