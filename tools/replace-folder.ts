import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import stubbornFs from 'stubborn-fs';

const MAX_ATTEMPTS = 5;

type Rename = (from: string, to: string) => Promise<void>;

/** Windows refuses to rename a folder while a virus scanner has one of its files open. */
const renameWithRetries: Rename = stubbornFs.retry.rename({ timeout: 3000 });

/**
 * Puts `fresh` where `target` is. A folder cannot be renamed over another, so the old one waits at `backup`, and is
 * removed only once a new one is in its place. If even moving it back fails, it stays there and the error names it.
 */
export async function replaceFolder(
  target: string,
  fresh: string,
  backup: string,
  rename = renameWithRetries,
): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      if (existsSync(target)) await rename(target, backup);
      await rename(fresh, target);
      return;
    } catch (error) {
      if (!existsSync(target) && existsSync(backup)) await rename(backup, target);
      // These mean that another build, which is replacing the same folder, came between the steps.
      const raced = ['ENOENT', 'ENOTEMPTY', 'EEXIST'].includes((error as NodeJS.ErrnoException).code ?? '');
      if (!raced || attempt === MAX_ATTEMPTS) throw error;
    } finally {
      if (existsSync(target)) await rm(backup, { recursive: true, force: true, maxRetries: 3 });
    }
  }
}
