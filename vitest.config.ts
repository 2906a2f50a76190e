import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: {
    alias: { '@': import.meta.dirname, 'throughline/define': `${import.meta.dirname}/lib/core/define.ts` },
  },
  test: { include: ['{bench,db,lib}/**/*.test.ts'], testTimeout: 30_000, hookTimeout: 30_000 },
});
