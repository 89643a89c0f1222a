import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const project = (name, include, options = {}) => ({ extends: true, test: { name, include, ...options } });

export default defineConfig({
  resolve: { alias: { '@shared': fileURLToPath(new URL('src-shared', import.meta.url)) } },
  test: {
    setupFiles: ['tests/support/seed-properties.ts'],
    testTimeout: 60_000,
    // The default keeps a core spare, which on two cores is half of them.
    maxWorkers: '100%',
    projects: [
      project('unit', ['{src-*,tools}/**/*.test.ts']),
      project('scenarios', ['tests/{scenarios,soak}/**/*.test.ts']),
      // These start real processes from `dist`, so they need a build, and the machine to themselves.
      project('processes', ['tests/{processes,steam}/**/*.test.ts'], {
        fileParallelism: false,
        sequence: { groupOrder: 1 },
        testTimeout: 180_000,
        hookTimeout: 60_000,
      }),
    ],
  },
});
