import { defineConfig } from 'vitest/config';

// Apart from `npm test`, since these install from the registry.
export default defineConfig({
  test: { include: ['tests/install/*.test.ts'], testTimeout: 900_000, hookTimeout: 60_000 },
});
