import type { BatterId } from '@shared/game/content/batters';
import type { Triple } from '../kit';

/** What makes a character known by outline alone. Sizes are in feet: width, height, depth. */
export interface FigureLook {
  skin: string;
  hair: string;
  head: Triple;
  body: Triple;
  legFt: number;
  limbFt: number;
  bat: { lengthFt: number; barrelFt: number; colour: string } | null;
  features: readonly Feature[];
}

export type Feature = 'cap' | 'tuft' | 'helmet' | 'beard' | 'pads' | 'visor' | 'ponytail' | 'scarf' | 'moustache';

export const FIGURE_LOOKS: Record<BatterId | 'coach', FigureLook> = {
  rook: {
    skin: '#ffc79a',
    hair: '#8a4524',
    head: [2.7, 2.5, 2.5],
    body: [2.1, 2.2, 1.7],
    legFt: 1.4,
    limbFt: 0.62,
    bat: { lengthFt: 3.9, barrelFt: 0.66, colour: '#eab873' },
    features: ['cap', 'tuft'],
  },
  tank: {
    skin: '#b9784e',
    hair: '#33222b',
    head: [2.2, 2.1, 2.1],
    body: [3.7, 3.2, 2.7],
    legFt: 1.1,
    limbFt: 1,
    bat: { lengthFt: 4.1, barrelFt: 1.15, colour: '#9a5c3a' },
    features: ['helmet', 'beard', 'pads'],
  },
  zip: {
    skin: '#e9a877',
    hair: '#27d3c3',
    head: [2.2, 2.2, 2.1],
    body: [1.45, 1.9, 1.2],
    legFt: 2.3,
    limbFt: 0.46,
    bat: { lengthFt: 4.2, barrelFt: 0.48, colour: '#dfe8f5' },
    features: ['visor', 'ponytail', 'scarf'],
  },
  gran: {
    skin: '#f6c3a5',
    hair: '#ddd6f3',
    head: [2.5, 2.3, 2.3],
    body: [2.3, 1.9, 1.9],
    legFt: 1.1,
    limbFt: 0.5,
    bat: { lengthFt: 3.7, barrelFt: 0.62, colour: '#c98d5a' },
    features: ['visor'],
  },
  maestro: {
    skin: '#8a5638',
    hair: '#f4f1fa',
    head: [2, 2.4, 2],
    body: [1.8, 2.8, 1.4],
    legFt: 2.1,
    limbFt: 0.46,
    bat: { lengthFt: 4.5, barrelFt: 0.42, colour: '#fff6e5' },
    features: ['tuft', 'moustache'],
  },
  mascot: {
    skin: '#ffd84d',
    hair: '#ff8a3d',
    head: [3.5, 3.1, 3.1],
    body: [3, 2.4, 2.7],
    legFt: 1,
    limbFt: 0.7,
    bat: { lengthFt: 4.4, barrelFt: 1, colour: '#f58fc0' },
    features: ['cap'],
  },
  coach: {
    skin: '#f2b08c',
    hair: '#f1eef5',
    head: [2.4, 2.3, 2.3],
    body: [2.9, 2.7, 2.6],
    legFt: 1.3,
    limbFt: 0.66,
    bat: null,
    features: ['cap', 'moustache'],
  },
};

export const COACH_COLOUR = '#39407e';
