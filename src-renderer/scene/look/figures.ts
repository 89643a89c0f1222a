import type { BatterId } from '@shared/game/content/batters';
import type { PitcherId } from '@shared/game/content/pitchers';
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
  face?: 'bird' | 'robot';
  /** What a bought cap takes the place of. */
  hat: Feature;
  features: readonly Feature[];
}

export type Feature =
  | 'cap'
  | 'tuft'
  | 'helmet'
  | 'beard'
  | 'pads'
  | 'visor'
  | 'ponytail'
  | 'scarf'
  | 'moustache'
  | 'curls'
  | 'bun'
  | 'spectacles'
  | 'skirt'
  | 'mane'
  | 'quiff'
  | 'tails'
  | 'bowTie'
  | 'comb'
  | 'plumage'
  | 'flames'
  | 'mortarboard'
  | 'longBeard'
  | 'bicorne'
  | 'antennae'
  | 'wings'
  | 'headphones'
  | 'boiler';

export const BATTER_LOOKS: Record<BatterId, FigureLook> = {
  rook: {
    skin: '#ffc79a',
    hair: '#8a4524',
    head: [2.7, 2.5, 2.5],
    body: [2.1, 2.2, 1.7],
    legFt: 1.4,
    limbFt: 0.62,
    bat: { lengthFt: 3.9, barrelFt: 0.66, colour: '#eab873' },
    hat: 'cap',
    features: ['tuft'],
  },
  tank: {
    skin: '#b9784e',
    hair: '#33222b',
    head: [2.2, 2.1, 2.1],
    body: [3.7, 3.2, 2.7],
    legFt: 1.1,
    limbFt: 1,
    bat: { lengthFt: 4.1, barrelFt: 1.15, colour: '#9a5c3a' },
    hat: 'helmet',
    features: ['beard', 'pads'],
  },
  zip: {
    skin: '#e9a877',
    hair: '#27d3c3',
    head: [2.2, 2.2, 2.1],
    body: [1.45, 1.9, 1.2],
    legFt: 2.3,
    limbFt: 0.46,
    bat: { lengthFt: 4.2, barrelFt: 0.48, colour: '#dfe8f5' },
    hat: 'visor',
    features: ['ponytail', 'scarf'],
  },
  gran: {
    skin: '#f6c3a5',
    hair: '#ddd6f3',
    head: [2.5, 2.3, 2.3],
    body: [2.3, 1.9, 1.9],
    legFt: 1.1,
    limbFt: 0.5,
    bat: { lengthFt: 3.7, barrelFt: 0.62, colour: '#c98d5a' },
    hat: 'bun',
    features: ['curls', 'spectacles', 'skirt'],
  },
  maestro: {
    skin: '#8a5638',
    hair: '#f4f1fa',
    head: [2, 2.4, 2],
    body: [1.8, 2.8, 1.4],
    legFt: 2.1,
    limbFt: 0.46,
    bat: { lengthFt: 4.5, barrelFt: 0.42, colour: '#fff6e5' },
    hat: 'quiff',
    features: ['mane', 'moustache', 'tails', 'bowTie'],
  },
  mascot: {
    skin: '#fff0b0',
    hair: '#ff8a3d',
    head: [3.5, 3.1, 3.1],
    body: [3, 2.4, 2.7],
    legFt: 1,
    limbFt: 0.7,
    bat: { lengthFt: 4.4, barrelFt: 1, colour: '#f58fc0' },
    face: 'bird',
    hat: 'comb',
    features: ['plumage'],
  },
};

export const PITCHER_LOOKS: Record<PitcherId, FigureLook & { colour: string }> = {
  coach: {
    colour: '#39407e',
    skin: '#f2b08c',
    hair: '#f1eef5',
    head: [2.4, 2.3, 2.3],
    body: [2.9, 2.7, 2.6],
    legFt: 1.3,
    limbFt: 0.66,
    bat: null,
    hat: 'cap',
    features: ['moustache'],
  },
  heater: {
    colour: '#2c2850',
    skin: '#d9905f',
    hair: '#ff5a26',
    head: [2.2, 2.1, 2.1],
    body: [3.2, 2.7, 2.2],
    legFt: 1.5,
    limbFt: 0.85,
    bat: null,
    hat: 'flames',
    features: ['pads'],
  },
  professor: {
    colour: '#7a4a2f',
    skin: '#ffd0ae',
    hair: '#f1eef5',
    head: [2.5, 2.4, 2.3],
    body: [2.1, 2.3, 1.8],
    legFt: 1.1,
    limbFt: 0.48,
    bat: null,
    hat: 'mortarboard',
    features: ['spectacles', 'longBeard', 'moustache'],
  },
  hook: {
    colour: '#a8243f',
    skin: '#c98a5c',
    hair: '#2a1c2b',
    head: [2.3, 2.3, 2.2],
    body: [2.4, 2.7, 1.9],
    legFt: 1.6,
    limbFt: 0.6,
    bat: null,
    hat: 'bicorne',
    features: ['beard', 'tails'],
  },
  moth: {
    colour: '#7b4fb8',
    skin: '#f5d6c4',
    hair: '#f7efd2',
    head: [2.3, 2.1, 2.1],
    body: [1.6, 2.1, 1.4],
    legFt: 1.6,
    limbFt: 0.42,
    bat: null,
    hat: 'antennae',
    features: ['wings'],
  },
  stutter: {
    colour: '#ff7a2e',
    skin: '#8a5638',
    hair: '#2a1c2b',
    head: [1.9, 2.1, 1.9],
    body: [1.5, 2.3, 1.2],
    legFt: 3.1,
    limbFt: 0.44,
    bat: null,
    hat: 'headphones',
    features: [],
  },
  machine: {
    colour: '#56608f',
    skin: '#b9c4de',
    hair: '#ff4a4a',
    head: [2.8, 2, 2.2],
    body: [3.6, 3.2, 2.6],
    legFt: 1.3,
    limbFt: 0.95,
    bat: null,
    face: 'robot',
    hat: 'boiler',
    features: [],
  },
};
