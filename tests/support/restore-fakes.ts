import { afterAll, vi } from 'vitest';

// Test files share a process, so none may leave a fake behind for the next.
afterAll(() => void vi.useRealTimers().unstubAllGlobals().unstubAllEnvs().restoreAllMocks());
