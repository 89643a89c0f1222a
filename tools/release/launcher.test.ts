import { spawnSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it } from 'vitest';
import { stopAll, temporaryFolder } from '../../tests/support/processes';
import { ROOT } from '../paths';

afterEach(stopAll);

/** On a system without user namespaces. The "game" prints its preloads and its arguments. */
function launch(LD_PRELOAD: string, ...args: string[]) {
  const folder = temporaryFolder();
  cpSync(join(ROOT, 'build/moonshot-derby.sh'), join(folder, 'launch'));
  writeFileSync(join(folder, 'moonshot-derby'), '#!/bin/sh\necho "[$LD_PRELOAD]" "$@"', { mode: 0o755 });
  writeFileSync(join(folder, 'unshare'), '#!/bin/sh\nexit 1', { mode: 0o755 });
  const env = { LD_PRELOAD, DISPLAY: ':0', PATH: `${folder}:${process.env.PATH}` };
  return spawnSync(join(folder, 'launch'), args, { env, encoding: 'utf8' });
}

describe.runIf(process.platform === 'linux')('the Linux launcher', () => {
  it('says how to mend the sandbox, and leaves it on unless asked', () => {
    expect(launch('')).toMatchObject({ stdout: '[]\n', stderr: expect.stringContaining('sudo chmod 4755') });
    expect(launch('', '--no-sandbox')).toMatchObject({ stdout: '[] --no-sandbox\n', stderr: '' });
  });

  it.each(['--no-overlay', '--no-steam'])('under %s drops the overlay’s library and adds no switch', (flag) => {
    const preloads = 'libm.so.6:/32/gameoverlayrenderer.so:/64/gameoverlayrenderer.so';
    expect(launch(preloads, flag).stdout).toBe(`[libm.so.6::] ${flag}\n`);
  });
});
