import { currentLocale } from '@shared/text/say';

const COMPACT_FROM = 10_000_000;
const WHOLE = { maximumFractionDigits: 0 };
/** It rounds down, so that a score that is short of a round target never reads as having met it. */
const COMPACT = { notation: 'compact', maximumSignificantDigits: 4, roundingMode: 'trunc' } as const;

/** Making a format is slow, and the HUD asks on every frame. */
const formats = new Map<string, Record<'whole' | 'compact', Intl.NumberFormat>>();

/** A score of any size in a few characters: in English 9,999,999, and then 10M, 123.4B, 9000T. */
export function formatScore(points: number, compactFrom = COMPACT_FROM): string {
  const locale = currentLocale();
  const own = formats.get(locale) ?? {
    whole: new Intl.NumberFormat(locale, WHOLE),
    compact: new Intl.NumberFormat(locale, COMPACT),
  };
  formats.set(locale, own);
  return own[points < compactFrom ? 'whole' : 'compact'].format(points);
}
