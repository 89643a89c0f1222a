import type { BossId } from '@shared/game/content/bosses';
import type { SpotRuleId } from '@shared/game/content/spot-rules';
import { FIRST_RUN_TURNS, SPOT_KINDS, type SpotKind } from '@shared/game/content/spots';
import type { GameState } from '@shared/game/state';
import type { Terms } from '@shared/game/terms';
import { BOSS_INNINGS } from '@shared/game/tuning';
import { bossFor } from '@shared/game/turns';
import { type Message, message } from '@shared/text/message';

/** A rule in force or on its way, or an idea that a first run has just brought in. */
export interface Note {
  kind: 'rule' | 'boss' | 'nextBoss' | 'ride' | SpotKind;
  boss?: BossId;
  title: Message;
  text: Message;
  isNew: boolean;
}

/** A first run has no park rule in its first inning. */
const FIRST_RULE_INNING = 2;

function ruleNote(rule: SpotRuleId, isNew: boolean): Note {
  return { kind: 'rule', title: message(`spotRule.${rule}`), text: message(`spotRule.${rule}.effect`), isNew };
}

function bossNote(kind: 'boss' | 'nextBoss', boss: BossId, isNew: boolean): Note {
  const title = message(`play.note.${kind}`, { name: message(`boss.${boss}`) });
  return { kind, boss, title, text: message(`boss.${boss}.effect`), isNew };
}

/** This inning's boss, or else the next one's. */
export function bossNoteOf(terms: Terms, inning: number, isNew = false): Note | null {
  const goesOn = inning < terms.innings || terms.endless !== undefined;
  const [now, next] = [bossFor(terms, inning), goesOn ? bossFor(terms, inning + 1) : null];
  if (now) return bossNote('boss', now, isNew);
  return next && bossNote('nextBoss', next, false);
}

function firstSights({ routes, inning }: GameState): Note[] {
  const kinds = SPOT_KINDS.filter(
    (kind) => FIRST_RUN_TURNS[kind] === routes?.turn && routes.spots.some((spot) => spot.kind === kind),
  );
  const notes = kinds.map((kind): Note => {
    const text = message('play.note.spot', { effect: message(`spot.${kind}.effect`) });
    return { kind, title: message(`spot.${kind}`), text, isNew: true };
  });
  const ride: Note = { kind: 'ride', title: message('play.ride'), text: message('play.note.ride'), isNew: true };
  return inning.number === 1 && inning.stage === 'gold' ? [...notes, ride] : notes;
}

export function notesOf(state: GameState): Note[] {
  const { routes, terms, inning } = state;
  if (!routes || terms.drill) return [];
  // Only a turn's first pitch waits for everyone, which gives the time to read.
  const teaching = terms.firstRun === true && !terms.endless && routes.ready !== null;
  const opens = (number: number): boolean => teaching && inning.number === number && inning.thrown === 0;
  const boss = bossNoteOf(terms, inning.number, opens(BOSS_INNINGS.first));
  return [
    ...(routes.rule ? [ruleNote(routes.rule, opens(FIRST_RULE_INNING))] : []),
    ...(boss ? [boss] : []),
    ...(teaching ? firstSights(state) : []),
  ];
}

/** The intro is too short to read more than these in. */
export function isRule({ kind }: Note): boolean {
  return kind === 'rule' || kind === 'boss' || kind === 'nextBoss';
}
