import { at, sum } from '@shared/core/list';
import { atMost, cached, type Figure, type Rows } from '../figure';
import { badLinks, type LinkCase } from './experiments/bad-links';

/** A run's first and last frames are read up to one drawn frame apart. */
const FULL_PACE_PERCENT = 99.95;
const HIT_LATE_FACTOR = 1.3;
/** Who is nearest to each ball differs from run to run, so a player's count of turns does too. */
const LEAST_SHARE_OF_TURNS = 0.75;

export const badLinksOnce = cached(badLinks);

async function casesOn(on: LinkCase['on']): Promise<LinkCase[]> {
  return (await badLinksOnce()).filter((each) => each.on === on);
}

async function friendHitLate(figure: keyof LinkCase['hitLateMs']): Promise<Figure> {
  const goodMs = at(await casesOn('nobody'), 0).hitLateMs[figure];
  const ours = Math.max(...(await casesOn('guest')).map(({ hitLateMs }) => hitLateMs[figure]));
  const target = `≤ ${HIT_LATE_FACTOR} × ${Math.round(goodMs)}`;
  return { ours, peer: null, target, met: ours <= HIT_LATE_FACTOR * goodMs, note: `${(ours / goodMs).toFixed(2)} ×` };
}

/** Each is the worst of the bad links. */
export const LINK_ROWS: Rows = {
  async badLinkPacePercent() {
    const ours = 100 * Math.min(...(await casesOn('guest')).map(({ pace }) => pace));
    return { ours, peer: null, target: '100', met: ours >= FULL_PACE_PERCENT };
  },
  badLinkStallPercent: async () =>
    atMost(0.5, 100 * Math.max(...(await casesOn('guest')).map(({ stalled }) => stalled))),
  friendHitLateMs: () => friendHitLate('median'),
  friendHitLateP95Ms: () => friendHitLate('p95'),
  async gradesKeptPercent() {
    const cases = await casesOn('guest');
    const total = (count: keyof LinkCase['ownSwings']): number => sum(cases.map(({ ownSwings }) => ownSwings[count]));
    const [usual, fewest] = [await casesOn('nobody'), cases].map((some) =>
      Math.min(...some.map(({ ownSwings }) => ownSwings.wellTimed)),
    ) as [number, number];
    const ours = (100 * total('kept')) / total('wellTimed');
    const getsTurns = fewest >= LEAST_SHARE_OF_TURNS * usual && cases.every(({ botTakeovers }) => botTakeovers === 0);
    const note = `of ${total('wellTimed')} swings; ${fewest} or more on each link, and ${usual} on a good one`;
    return { ours, peer: null, target: '100, and their turns', met: ours === 100 && getsTurns, note };
  },
  async slowHostHitLateMs() {
    const slowHost = (await casesOn('host')).filter(({ link }) => link === '400 ms');
    return atMost(150, at(slowHost, 0).hitLateMs.median);
  },
};
