import { t } from '../text/say';
import type { ReplayHead } from './head';

export function describeDate({ date }: ReplayHead): string {
  return t('replay.date', { date: Date.parse(date) });
}

export function describeResult({ result }: Pick<ReplayHead, 'result'>): string {
  return t(`replay.result.${result ?? 'unfinished'}`);
}
