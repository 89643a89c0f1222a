// Measures every bad link, on a guest and on the host, for `npm run bench`. JSON goes to standard output, and a table to standard error.
import { Console } from 'node:console';
import { BAD_LINKS } from './bad-links';
import { measureBadLink } from './measure';

const DURATION_MS = 240_000;

const cases = [{ on: 'nobody', link: 'none', ...(await measureBadLink('C', null, DURATION_MS)) }];
for (const [on, label] of [
  ['guest', 'C'],
  ['host', 'H'],
] as const) {
  for (const [link, spoil] of Object.entries(BAD_LINKS))
    cases.push({ on, link, ...(await measureBadLink(label, spoil, DURATION_MS)) });
}

const percent = (share) => Number((100 * share).toFixed(2));
new Console(process.stderr).table(
  cases.map(({ on, link, pace, stalled, hitLateMs, teammateOff, ownSwings, ...late }) => ({
    link: `${on}: ${link}`,
    pace: percent(pace),
    stalled: percent(stalled),
    hit: `${Math.round(hitLateMs.median)}, ${Math.round(hitLateMs.p95)}`,
    off: percent(teammateOff),
    verdict: Math.round(late.verdictLateMs),
    theirHit: Math.round(late.theirHitLateMs),
    ownView: Math.round(late.ownViewLateMs),
    swings: `${ownSwings.kept}/${ownSwings.wellTimed}/${ownSwings.turns}`,
  })),
);
console.log(JSON.stringify(cases));
