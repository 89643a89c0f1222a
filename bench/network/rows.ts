import { Child } from './child';
import { joining, joiningLate } from './experiments/joining';
import { handover, outages } from './experiments/outages';
import { storm, traffic } from './experiments/playing';
import type { AloneCalls } from './processes/alone';
import { programOf } from './programs';

export interface Figure {
  ours: number;
  peer: number | null;
  target: string;
  met: boolean;
  note?: string;
}

const LATE_JOIN_SPREAD = 0.1;

/** Some experiments serve two rows. */
export function cached<Value>(experiment: () => Promise<Value>): () => Promise<Value> {
  let result: Promise<Value> | undefined;
  return () => (result ??= experiment());
}

const [outagesOnce, stormOnce] = [cached(outages), cached(storm)];

export function atMost(limit: number, ours: number, peer: number | null = null): Figure {
  return { ours, peer, target: `≤ ${limit}`, met: ours <= limit };
}

function shareOfPeer(share: number, { ours, peer }: { ours: number; peer: number }): Figure {
  return { ours, peer, target: `≤ ${share} × peer`, met: ours <= share * peer, note: `${(ours / peer).toFixed(2)} ×` };
}

async function alone(measure: (child: Child<AloneCalls>) => Promise<Figure>): Promise<Figure> {
  const child = new Child<AloneCalls>('alone', await programOf('alone'));
  await child.ready;
  return measure(child).finally(() => child.stop());
}

export const NETWORK_ROWS: Record<string, () => Promise<Figure>> = {
  joinMs: async () => shareOfPeer(0.6, await joining()),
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
    return atMost(400, ours.recoverMs, peer.recoverMs);
  },
  handoverMs: async () => atMost(400, await handover('quits')),
  crashHandoverMs: async () => atMost(3600, await handover('falls silent')),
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
