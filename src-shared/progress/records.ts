import type { BossId } from '../game/content/bosses';
import type { ParkId } from '../game/content/parks';
import { rulesetOf, type RulesetId } from '../game/rules';
import type { Terms } from '../game/terms';
import type { Tallies } from './career';
import type { FeatBest } from './feats';

// The keys of the records in a career's `bests`.

type MapTerms = Pick<Terms, 'park' | 'difficulty' | 'innings'>;

export const MEDAL_DRILL_BEST = 'cage';

/** What a record is of. An endless run's are its score, with that of the win before it, and the inning reached. */
export const RECORDS = ['score', 'endlessInning', 'endlessScore', 'pitch', 'longestFt', MEDAL_DRILL_BEST] as const;
export type RecordId = (typeof RECORDS)[number];

/** Classic's were stored first, and so have no prefix. */
const PREFIXES: Record<RulesetId, string> = { routes: 'routes/', classic: '' };

export function recordKey(rules: RulesetId, record: 'pitch' | 'longestFt'): string {
  return PREFIXES[rules] + record;
}

export function mapRecordKey(
  rules: RulesetId,
  record: 'score' | 'endlessInning' | 'endlessScore',
  { park, difficulty, innings }: MapTerms,
): string {
  return `${PREFIXES[rules]}${record}/${park}/${difficulty}/${innings}`;
}

export function featKey(feat: FeatBest): string {
  return `feat/${feat}`;
}

export function bossKey(boss: BossId): string {
  return `feat/boss/${boss}`;
}

/** It holds the hardest difficulty on which a Full run of Routes was won there, from 1. */
export function routesWinKey(park: ParkId): string {
  return `feat/win/${park}`;
}

/** Undefined for a key that only a goal or an achievement reads. */
export function recordOf(key: string): RecordId | undefined {
  const [name] = key.replace(PREFIXES.routes, '').split('/');
  return RECORDS.find((record) => record === name);
}

export function recordsIn(
  terms: Terms,
  run: { score: number; inning: number; bestPitch: number; longestFt: number },
): Tallies['bests'] {
  const { id } = rulesetOf(terms);
  const ofMap = terms.endless
    ? { [mapRecordKey(id, 'endlessScore', terms)]: run.score, [mapRecordKey(id, 'endlessInning', terms)]: run.inning }
    : { [mapRecordKey(id, 'score', terms)]: run.score };
  return { ...ofMap, [recordKey(id, 'pitch')]: run.bestPitch, [recordKey(id, 'longestFt')]: run.longestFt };
}

export function hasPlayedRoutes({ bests }: Tallies): boolean {
  return recordKey('routes', 'pitch') in bests;
}
