import { LOCALE } from '@shared/text/say';

const COMPACT_FROM = 10_000_000;
const WHOLE = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 0 });
/** It rounds down, so that a score that is short of a round target never reads as having met it. */
const COMPACT = new Intl.NumberFormat(LOCALE, {
  notation: 'compact',
  maximumSignificantDigits: 4,
  roundingMode: 'trunc',
});

/** A score of any size in at most nine characters: 9,999,999, and then 10M, 123.4B, 9000T. */
export function formatScore(points: number, compactFrom = COMPACT_FROM): string {
  return (points < compactFrom ? WHOLE : COMPACT).format(points);
}
