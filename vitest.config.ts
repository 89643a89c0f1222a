import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const project = (name, include, options = {}) => ({ extends: true, test: { name, include, ...options } });

/** A mock would outlive its file in a shared worker. */
const USES_MOCKS = ['src-main/shells/doctor/doctor.test.ts'];

/** Vite's runner reaches every import through a getter, which makes the rules more than twice as slow as in Node's own modules. */
const NATIVE_MODULES = {
  experimental: { viteModuleRunner: false, nodeLoader: false },
  execArgv: ['--import', '@oxc-node/core/register'],
};

export default defineConfig({
  resolve: { alias: { '@shared': fileURLToPath(new URL('src-shared', import.meta.url)) } },
  test: {
    setupFiles: ['tests/support/seed-properties.ts', 'tests/support/restore-fakes.ts'],
    testTimeout: 60_000,
    // Each worker loads the game, and warms it up, once for all its files.
    isolate: false,
    // The default keeps a core spare, which on two cores is half of them.
    maxWorkers: '100%',
    projects: [
      project('unit', ['{src-*,tools}/**/*.test.ts'], { exclude: USES_MOCKS, ...NATIVE_MODULES }),
      project('unit-isolated', USES_MOCKS, { isolate: true }),
      project('scenarios', ['tests/{scenarios,soak}/**/*.test.ts'], NATIVE_MODULES),
      // These start real processes from `dist`, so they need a build. They wait much, so three run at a time.
      project('processes', ['tests/{processes,steam}/**/*.test.ts'], {
        maxWorkers: 3,
        // Node 20 reads every certificate at each start if this is set, and nothing here speaks TLS.
        env: { NODE_EXTRA_CA_CERTS: '' },
        sequence: { groupOrder: 1 },
        testTimeout: 180_000,
        hookTimeout: 60_000,
      }),
    ],
  },
});
