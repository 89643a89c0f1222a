import { expect } from '@playwright/test';
import type { GameWindow } from './game-window';

/** Skips each step in turn, in the given way, until the results are up. */
export async function skipLesson({ page }: GameWindow, skip: (step: number) => Promise<unknown>) {
  for (const step of [1, 2, 3, 4]) {
    await expect(page.getByTestId('drill-board')).toContainText(`STEP ${step} of 4`);
    await skip(step);
  }
  await expect(page.getByRole('dialog', { name: 'Results' })).toContainText('LESSON OVER');
}
