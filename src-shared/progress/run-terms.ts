import type { DrillId } from '../game/content/drills';
import { rosterOf, RULESET_TERMS, type RulesetId } from '../game/rules';
import type { Terms } from '../game/terms';
import type { Unlocks } from './unlocks';

interface Choice {
  rules: RulesetId;
  drill: DrillId | null;
  /** The host's. */
  unlocks: Pick<Unlocks, 'perks' | 'bosses'>;
  firstRun: boolean;
}

/** The lesson teaches a route. The others keep the rules that their medals and records were set under. */
const DRILL_RULES: Record<DrillId, RulesetId> = { lesson: 'routes', timing: 'classic', medal: 'classic' };

/** The part of a new run's terms that depends on its rules. */
export function rulesTermsFor({
  rules,
  drill,
  unlocks,
  firstRun,
}: Choice): Pick<Terms, 'perks' | 'drill' | 'rules' | 'bosses' | 'firstRun'> {
  if (drill) return { perks: [], drill, ...RULESET_TERMS[DRILL_RULES[drill]] };
  const roster = rosterOf(RULESET_TERMS[rules]);
  const terms = { perks: unlocks.perks.filter((id) => roster.perks.includes(id)), drill, ...RULESET_TERMS[rules] };
  return rules === 'routes' ? { ...terms, bosses: unlocks.bosses, ...(firstRun && { firstRun }) } : terms;
}
