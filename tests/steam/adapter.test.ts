import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ACTION_SET, BUTTON_ACTIONS, MOVE_ACTION } from '../../src-main/transport/steam/addon-devices';
import { MAX_MESSAGE_BYTES } from '../../src-main/transport/transport';
import { ROOT } from '../../tools/paths';
import { QUICK_QUIRKS, startPracticeSteam, whyUnavailable } from '../../tools/practice-steam';

const SCRIPT = join(ROOT, 'tests', 'steam', 'support', 'adapter-process.ts');

test('the adapter reads pads without waiting for the addon’s timer, and packets of any size', async (context) => {
  context.skip(whyUnavailable() !== null, whyUnavailable());
  const steam = await startPracticeSteam({ quirks: QUICK_QUIRKS });
  context.onTestFinished(() => steam.stop());
  const { id, env } = steam.account('Ada');
  const read = (...sizes: number[]) => {
    const options = { cwd: ROOT, env: { ...process.env, ...env }, encoding: 'utf8', timeout: 30_000 };
    return JSON.parse(execFileSync(process.execPath, ['--import', 'tsx', SCRIPT, ...sizes.map(String)], options));
  };

  // Under app 480, Steam has controllers but none of the game's actions.
  steam.setDevices(id, { controllers: [{ type: 13, held: ['pad_x', 'pad_left'], x: 0.5, y: 0.25 }] });
  expect(read(3, 0, MAX_MESSAGE_BYTES, MAX_MESSAGE_BYTES + 9, 40)).toEqual({
    pads: [],
    packets: [3, 0, MAX_MESSAGE_BYTES, MAX_MESSAGE_BYTES + 1, 40],
    after: null,
  });
  steam.setDevices(id, { actions: [ACTION_SET, MOVE_ACTION, ...Object.keys(BUTTON_ACTIONS)] });
  expect(read().pads).toEqual([{ playstation: true, held: [2, 14], axes: [0.5, -0.25] }]);
});
