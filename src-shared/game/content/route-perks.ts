import type { Perk } from './perk';

/** The perks that came with Routes. They are grouped by the build that they serve. */
export const ROUTE_PERKS = {
  // Fire as many spots as can be.
  splitter: { family: 'spot', rare: true, appeal: 7, boosts: { splitFt: 110, range: -0.1 } },
  encore: { family: 'spot', rare: true, appeal: 7, boosts: { encores: 1, windows: -0.25 } },
  doubleDip: { family: 'spot', rare: true, appeal: 2, boosts: { touches: 1, run: -0.2 } },
  wreckingCrew: {
    family: 'spot',
    appeal: 5,
    wantsLast: true,
    onTouch: ({ spot, spotsBefore }) => spot && spotsBefore.length > 0 && { times: 1 + 0.4 * spotsBefore.length },
  },
  wideLoad: { family: 'spot', appeal: 5, boosts: { spotRadius: 0.5 }, onTouch: ({ spot }) => spot && { add: 2 } },
  landlord: { family: 'spot', appeal: 4, boosts: { spotsDealt: 1 } },
  towTruck: { family: 'spot', appeal: 2, boosts: { towFt: 45 }, onFlag: { add: 4 } },
  cookout: {
    family: 'spot',
    appeal: 5,
    boosts: { carsToGrills: 1 },
    onTouch: ({ spot }) => spot?.kind === 'grill' && { times: 1.5 },
  },
  snowball: {
    family: 'spot',
    appeal: 6,
    onTouch: ({ spotsInRun }) => spotsInRun > 0 && { times: 1 + spotsInRun / 50 },
  },

  // Hit it a long way.
  cannon: { family: 'power', appeal: 4, boosts: { range: 0.35, windows: -0.1 } },
  longHaul: { family: 'power', appeal: 4, onTouch: ({ atBat, feet }) => !atBat && feet >= 120 && { times: 1.9 } },
  odometer: { family: 'power', appeal: 6, onTouch: ({ atBat, feet }) => !atBat && { feet: 3 * feet } },
  afterburner: {
    family: 'power',
    appeal: 4,
    boosts: { nextRange: 0.5 },
    onTouch: ({ perfect }) => perfect && { add: 1 },
  },
  bullseye: { family: 'power', appeal: 4, boosts: { batFires: 1, batMph: 5 } },

  // Keep it short and crooked.
  bunt: {
    family: 'relay',
    appeal: 2,
    boosts: { batMph: -10, freeOuts: 3 },
    onTouch: ({ atBat, short }) => atBat && short && { times: 5 },
  },
  softHands: {
    family: 'relay',
    appeal: 3,
    boosts: { range: -0.2 },
    onTouch: ({ atBat, feet }) => !atBat && feet <= 95 && { times: 1.7 },
  },
  boomerang: { family: 'relay', appeal: 3, onTouch: ({ inward }) => inward && { times: 1.9 } },
  switchback: { family: 'relay', appeal: 3, onTouch: ({ bendDeg }) => bendDeg >= 80 && { times: 1.7 } },

  // Ride.
  highRoller: {
    family: 'gold',
    appeal: 1,
    onTouch: ({ riding, gold }) => (riding ? { times: 3 } : !gold && { times: 0.9 }),
  },
  midas: { family: 'gold', rare: true, appeal: 1, boosts: { ridesAnyBall: 1 } },
  insurance: { family: 'gold', appeal: 2, boosts: { insured: 1 }, onTouch: ({ gold }) => gold && { times: 1.2 } },
  goldDigger: { family: 'gold', rare: true, appeal: 6, boosts: { goldBalls: 1, windows: -0.1 } },

  glassBat: { family: 'rhythm', rare: true, appeal: 5, onTouch: ({ perfect }) => ({ times: perfect ? 2.2 : 0.6 }) },
  safetyNet: { family: 'field', appeal: 3, boosts: { freeSaves: 1, reach: 0.75 } },
} satisfies Record<string, Perk>;
