import { sum } from '@shared/core/list';

// The HUD uses these too, and must not bring three.js into the first bundle.

/** Words on a rounded plate. */
export interface Tag {
  words: string;
  fill: string;
  ink: string;
}

/** A tag, a seat's badge, or a line drawing in a 100 × 100 box on a coloured disc. */
export type LabelPart = Tag | { seat: number } | { path: string; colour: string };

/** In label heights. A tag is given this width, so that it can be laid out without being measured. */
const TAG = { latin: 0.37, cyrillic: 0.46, fullWidth: 0.72, padding: 0.6 };

function widthOfLetter(letter: string): number {
  if (/[\u3000-\uffff]/.test(letter)) return TAG.fullWidth;
  return /\p{Script=Cyrillic}/u.test(letter) ? TAG.cyrillic : TAG.latin;
}

/** In label heights. */
export function widthOfPart(part: LabelPart): number {
  return 'words' in part ? sum(part.words.split('').map(widthOfLetter)) + TAG.padding : 1;
}
