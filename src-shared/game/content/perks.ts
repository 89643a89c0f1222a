import type { Perk } from './perk';
import { ROUTE_PERKS } from './route-perks';

/** Names and effects in words are in the message catalogue, under `perk.<id>`. */
const ALL = {
  corkedBat: { family: 'power', appeal: 4, boosts: { batMph: 6 } },
  tapeMeasure: {
    family: 'power',
    appeal: 4,
    onTouch: ({ pastMarkFt }) => pastMarkFt >= 10 && { add: Math.floor(pastMarkFt / 10) },
  },
  noDoubter: {
    family: 'power',
    rare: true,
    appeal: 7,
    onTouch: ({ atBat, perfect }) => atBat && perfect && { times: 3 },
  },
  goldRush: { family: 'power', rare: true, appeal: 6, onTouch: ({ gold }) => gold && { times: 2 } },

  pineTar: { family: 'rhythm', appeal: 6, boosts: { perfectMs: 8 }, onTouch: ({ perfect }) => perfect && { feet: 60 } },
  sweetSpot: { family: 'rhythm', appeal: 6, onTouch: ({ perfect }) => perfect && { add: 2 } },
  metronome: {
    family: 'rhythm',
    appeal: 6,
    onTouch: ({ perfectsSince }) => perfectsSince > 0 && { feet: 4 * perfectsSince },
  },
  hotStreak: {
    family: 'rhythm',
    appeal: 7,
    onTouch: ({ streak }) => streak >= 2 && { add: Math.min(2, Math.floor(streak / 2)) },
  },

  springboard: { family: 'relay', appeal: 6, onTouch: ({ atBat }) => !atBat && { feet: 80 } },
  setUpMan: { family: 'relay', appeal: 6, onTouch: ({ touchesAfter }) => touchesAfter > 0 && { add: touchesAfter } },
  echo: { family: 'relay', rare: true, appeal: 6, echoes: true },
  closer: {
    family: 'relay',
    rare: true,
    appeal: 8,
    wantsLast: true,
    onTouch: ({ touchesBefore, touchesAfter }) => touchesBefore >= 2 && touchesAfter === 0 && { times: 1.5 },
  },

  cleats: { family: 'field', appeal: 4, boosts: { run: 0.2 }, onTouch: ({ atBat }) => !atBat && { add: 1 } },
  bigFlag: { family: 'field', appeal: 4, boosts: { flagArea: 1 }, onFlag: { add: 6 } },
  calledIt: { family: 'field', appeal: 4, onFlag: { add: 12 } },
  demolition: { family: 'field', appeal: 5, onTouch: ({ hitSign }) => hitSign && { times: 1.5 } },

  ...ROUTE_PERKS,
} satisfies Record<string, Perk>;

export type PerkId = keyof typeof ALL;
export const PERKS: Record<PerkId, Perk> = ALL;
export const PERK_IDS = Object.keys(PERKS) as PerkId[];
