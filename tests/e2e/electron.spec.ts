import { _electron, expect, test } from '@playwright/test';
import { findElectronBinary, findElectronPackage } from '../../src-main/shells/electron/binary';
import { countCanvasColours } from '../../src-renderer/self-test/canvas-colours';
import { ROOT } from '../../tools/paths';
import { stopAll, temporaryFolder } from '../support/processes';

// Left to find the binary itself, Playwright would import `electron`, and that starts a download.
const packageFolder = findElectronPackage(import.meta.url);
const executablePath = packageFolder && findElectronBinary(packageFolder, process.env);
const noDisplay = process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;

test.afterEach(stopAll);

test('the Electron app starts, draws the park with no GPU, and reaches the lobby', async () => {
  test.skip(!executablePath, 'Electron’s binary is not on this machine; "npm start" fetches it');
  test.skip(noDisplay, 'Electron needs a display; try xvfb-run');
  const electron = await _electron.launch({
    executablePath,
    args: [ROOT, '--loopback', '--no-steam', '--disable-gpu', '--profile', temporaryFolder()],
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  try {
    const page = await electron.firstWindow();
    await expect.poll(() => page.evaluate(countCanvasColours), { intervals: [20] }).toBeGreaterThan(8);
    await page.getByRole('button', { name: 'CHANGE MODE' }).click();
    await page.getByRole('button', { name: 'PLAY CO-OP' }).click();
    await expect(page.getByRole('heading', { name: 'CO-OP LOBBY' })).toBeVisible();
  } finally {
    await electron.close();
  }
});
