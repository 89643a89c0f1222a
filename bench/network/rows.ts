import { sum } from '@shared/core/list';
import { atMost, cached, type Figure, type Rows } from '../figure';
import { Child } from './child';
import { joining, joiningLate } from './experiments/joining';
import { handover, outages } from './experiments/outages';
import { storm, traffic } from './experiments/playing';
import { badLinksOnce } from './link-rows';
import type { AloneCalls } from './processes/alone';
import { programOf } from './programs';

const LATE_JOIN_SPREAD = 0.1;

const [outagesOnce, stormOnce] = [cached(outages), cached(storm)];

function shareOfPeer(share: number, { ours, peer }: { ours: number; peer: number }): Figure {
  return { ours, peer, target: `≤ ${share} × peer`, met: ours <= share * peer, note: `${(ours / peer).toFixed(2)} ×` };
}

async function alone(measure: (child: Child<AloneCalls>) => Promise<Figure>): Promise<Figure> {
  const child = new Child<AloneCalls>('alone', await programOf('alone'));
  await child.ready;
  return measure(child).finally(() => child.stop());
}

export const NETWORK_ROWS: Rows = {
  joinMs: async () => shareOfPeer(0.5, await joining()),
  bytesPerSecond: async () => shareOfPeer(0.8, await traffic()),
  async lossNoticedMs() {
    const { ours, peer } = await outagesOnce();
    const { falseAlarms } = await stormOnce();
    const figure = atMost(750, ours.noticedMs, peer.noticedMs);
    const note = `${falseAlarms} false alarms in the stall run; the peer's is its server's alone`;
    return { ...figure, met: figure.met && falseAlarms === 0, note };
  },
  async recoverMs() {
    const { ours, peer } = await outagesOnce();
    return shareOfPeer(1, { ours: ours.recoverMs, peer: peer.recoverMs });
  },
  handoverMs: async () => atMost(250, await handover('quits')),
  async crashHandoverMs() {
    const figure = atMost(1500, await handover('falls silent'));
    const needless = sum((await badLinksOnce()).map(({ hostChanges }) => hostChanges));
    return { ...figure, met: figure.met && needless === 0, note: `${needless} needless changes on the bad links` };
  },
  async lateJoinMs() {
    const { firstMs, fifthMs } = await joiningLate();
    const figure = atMost(600, fifthMs);
    const met = figure.met && Math.abs(fifthMs - firstMs) <= firstMs * LATE_JOIN_SPREAD;
    return { ...figure, met, note: `${Math.round(firstMs)} in the first inning, which must be within 10%` };
  },
  stallPercent: async () => atMost(0.5, (await stormOnce()).stallPercent),
  tickMs: () =>
    alone(async (child) => {
      // With one player nothing is predicted, since a lone host closes each frame at once.
      const [fourMs, twoMs] = [await child.call('tickMs', 4), await child.call('tickMs', 2)];
      const note = `${fourMs.toFixed(2)} with four players, ${twoMs.toFixed(2)} with two and two bots`;
      return { ...atMost(1, Math.max(fourMs, twoMs)), note };
    }),
  snapshotBytes: () => alone(async (child) => atMost(4096, await child.call('snapshotBytes'))),
};
