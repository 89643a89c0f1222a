import { PARK_IDS } from '../game/content/parks';
import { t } from '../text/say';
import type { ReplayHead } from './head';

export function describeDate({ date }: ReplayHead): string {
  return t('replay.date', { date: Date.parse(date) });
}

export function describePark({ park, handmade }: ReplayHead): string {
  const builtIn = handmade === false ? PARK_IDS.find((id) => id === park) : undefined;
  return builtIn ? t(`park.${builtIn}`) : park;
}

export function describeResult({ result, endless }: Pick<ReplayHead, 'result' | 'endless'>): string {
  return endless ? t('replay.result.endless', { inning: endless }) : t(`replay.result.${result ?? 'unfinished'}`);
}
