import { execFileSync } from 'node:child_process';
import { afterEach, expect, it } from 'vitest';
import { stopAll } from '../support/processes';
import { arrive, LOCAL, pauseTogether, playOn, seated } from './support/table';

// Two network namespaces joined by one cable, and to nothing else, stand for two machines on a LAN.

const MACHINES = [1, 2].map((number) => ({
  namespace: `moonshot-${process.pid}-${number}`,
  address: `192.168.77.${number}`,
}));
const made: string[] = [];
const ip = (command: string) => execFileSync('ip', command.split(' '), { stdio: 'pipe' });

/** Returns why it cannot be done here, or null. */
function buildLan(): string | null {
  if (process.platform !== 'linux' || process.getuid() !== 0) return 'network namespaces need root on Linux';
  try {
    for (const { namespace } of MACHINES) {
      ip(`netns add ${namespace}`);
      made.push(namespace);
    }
    ip(`-n ${made[0]} link add eth0 type veth peer name eth0 netns ${made[1]}`);
  } catch (error) {
    return error.code === 'ENOENT' ? 'iproute2 is not installed' : `the system refused: ${String(error.stderr).trim()}`;
  }
  for (const { namespace, address } of MACHINES) {
    ip(`-n ${namespace} address add ${address}/24 broadcast + dev eth0`);
    ip(`-n ${namespace} link set eth0 up`);
    ip(`-n ${namespace} link set lo up`);
    // An adapter that leads nowhere, and that only the routes tell from the cable.
    ip(`-n ${namespace} link add a0 type veth peer name a1`);
    ip(`-n ${namespace} address add 192.168.56.5/24 broadcast + dev a0`);
    for (const end of ['a0', 'a1']) ip(`-n ${namespace} link set ${end} up`);
    ip(`-n ${namespace} route add default dev eth0`);
  }
  return null;
}

afterEach(async () => {
  await stopAll();
  for (const namespace of made.splice(0)) ip(`netns delete ${namespace}`);
});

it('the code shown to a host works from another machine, where its beacon is heard', async ({ skip }) => {
  const obstacle = buildLan();
  skip(obstacle !== null, obstacle);
  const [hal, ann] = await Promise.all(
    ['Hal', 'Ann'].map((name, index) => arrive(LOCAL, name, { namespace: made[index] })),
  );
  hal.send('host');
  const { code } = await hal.waitFor((state) => state.status === 'hosting');
  expect(code).toMatch(/^192\.168\.77\.1(:7777)?$/);
  expect((await ann.waitFor((state) => state.nearby.length)).nearby).toMatchObject([{ name: 'Hal’s game', code }]);

  ann.send(`join ${code}`);
  await seated([hal, ann]);
  hal.send('start seed=7');
  await playOn([hal, ann], 60);
  await pauseTogether([hal, ann], ann);

  hal.send('leave');
  await seated([ann]);
  expect(ann.state.code).toMatch(/^192\.168\.77\.2\b/);
});
