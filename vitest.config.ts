import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: {
    alias: { '@': import.meta.dirname, 'throughline/define': `${import.meta.dirname}/lib/core/define.ts` },
  },
  // The AI SDK warns of every Gemini call that the mock leaves unsigned.
  test: {
    silent: 'passed-only',
    include: ['{bench,db,docs,lib}/**/*.test.ts'],
    testTimeout: 30_000,
    hookTimeout: 30_000,
  },
});
