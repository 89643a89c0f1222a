import { CircleHelp } from '@lucide/vue';
import type { Component } from 'vue';
import type { AppState } from '@shared/bridge/view';
import { at } from '@shared/core/list';
import { BATTER_IDS, BATTERS } from '@shared/game/content/batters';
import { BOSS_IDS } from '@shared/game/content/bosses';
import { DIFFICULTY_IDS } from '@shared/game/content/difficulties';
import { PARK_IDS, PARKS } from '@shared/game/content/parks';
import { PITCHER_IDS, PITCHERS } from '@shared/game/content/pitchers';
import { spotRuleIdOf } from '@shared/game/content/spot-rules';
import { SPOT_KINDS, SPOTS } from '@shared/game/content/spots';
import { BATTER_GOALS, BOSS_GOALS, type Goal } from '@shared/progress/goals';
import { t } from '@shared/text/say';
import type { Subject } from '../../art/subject';
import { PARK_ICONS, PITCHER_ICONS, SPOT_ICONS } from '../../components/icons';
import { parkBefore } from '../../components/words';

type Player = AppState['player'];

export interface Entry {
  id: string;
  /** It has one or the other. */
  icon?: Component;
  picture?: Subject;
  name: string;
  tag?: string;
  lines: string[];
  locked: boolean;
  goal?: Goal;
}

function pitchers({ career }: Player): Entry[] {
  return PITCHER_IDS.map((id) => {
    const tag = t(`index.innings.${PITCHERS[id].innings}`);
    return career.met.includes(id)
      ? { id, tag, icon: PITCHER_ICONS[id], name: t(`pitcher.${id}`), lines: [t(`pitcher.${id}.tell`)], locked: false }
      : { id, tag, icon: CircleHelp, name: t('index.unmet'), lines: [t('index.unmetHint')], locked: true };
  });
}

function parks({ career, difficulties }: Player): Entry[] {
  return PARK_IDS.map((id) => {
    const { wall } = PARKS[id];
    const name = t(`park.${id}`);
    const locked = difficulties[id].length === 0;
    const won = DIFFICULTY_IDS.findLast((difficulty) => career.wins.includes(`${id}/${difficulty}`));
    const size = { lines: at(wall.distancesFt, 0), centre: Math.max(...wall.distancesFt), height: wall.heightFt };
    const record = won && t('index.won', { difficulty: t(`difficulty.${won}`) });
    const tag = locked ? t('index.parkLocked', { goal: t('pick.parkGoal', { before: parkBefore(id) }) }) : record;
    const rule = spotRuleIdOf(PARKS[id]);
    const ruled = t('index.rule', { rule: t(`spotRule.${rule}`), effect: t(`spotRule.${rule}.effect`) });
    return {
      id,
      name,
      tag,
      locked,
      icon: PARK_ICONS[id],
      lines: [t(`park.${id}.twist`), ruled, t('index.wall', size)],
    };
  });
}

function batters(player: Player): Entry[] {
  return BATTER_IDS.map((id) => {
    const { batMph, windows, run } = BATTERS[id];
    return {
      id,
      picture: { kind: 'batters', id },
      name: t(`batter.${id}`),
      tag: t('index.figures', { batMph, windows, run }),
      lines: [t(`batter.${id}.trait`)],
      locked: !player.batters.includes(id),
      goal: BATTER_GOALS[id],
    };
  });
}

function spots(): Entry[] {
  return SPOT_KINDS.map((id) => ({
    id,
    icon: SPOT_ICONS[id],
    name: t(`spot.${id}`),
    tag: t('index.radius', { feet: 2 * SPOTS[id].radiusFt }),
    lines: [t(`spot.${id}.effect`)],
    locked: false,
  }));
}

function bosses(player: Player): Entry[] {
  return BOSS_IDS.map((id) => ({
    id,
    picture: { kind: 'bosses', id },
    name: t(`boss.${id}`),
    lines: [t(`boss.${id}.effect`)],
    locked: !player.bosses.includes(id),
    goal: BOSS_GOALS[id],
  }));
}

/** What each section of the Index lists for this player. */
export const ENTRIES = { pitchers, parks, batters, spots, bosses };
