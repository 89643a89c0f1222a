import { DIFFICULTY_IDS } from '@shared/game/content/difficulties';
import { PARK_IDS } from '@shared/game/content/parks';
import type { RulesetId } from '@shared/game/rules';
import type { Career } from '@shared/progress/career';
import { mapRecordKey, recordKey } from '@shared/progress/records';
import { t } from '@shared/text/say';

const MAPS = PARK_IDS.flatMap((park) =>
  DIFFICULTY_IDS.flatMap((difficulty) => ([5, 1] as const).map((innings) => ({ park, difficulty, innings }))),
);

/** The records that have been set under these rules, in words, with every figure exact. */
export function recordEntries({ bests }: Career, rules: RulesetId): { name: string; figure: string }[] {
  const entry = (
    name: string,
    key: string,
    code: 'menu.number' | 'index.feet' = 'menu.number',
  ): ReturnType<typeof recordEntries> => {
    const value = bests[key];
    return value ? [{ name, figure: t(code, { value }) }] : [];
  };
  const ofMaps = MAPS.flatMap((map) => {
    const words = { park: t(`park.${map.park}`), difficulty: t(`difficulty.${map.difficulty}`) };
    const [length, inning] = [t('pick.innings', map), bests[mapRecordKey(rules, 'endlessInning', map)] ?? 0];
    return [
      ...entry(t('pick.mapSummary', { ...words, length }), mapRecordKey(rules, 'score', map)),
      ...entry(t('index.endless', { ...words, inning }), mapRecordKey(rules, 'endlessScore', map)),
    ];
  });
  return [
    ...entry(t('record.pitch'), recordKey(rules, 'pitch')),
    ...entry(t('record.longestFt'), recordKey(rules, 'longestFt'), 'index.feet'),
    ...ofMaps,
  ];
}
