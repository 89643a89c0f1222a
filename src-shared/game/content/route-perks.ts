import type { Perk } from './perk';

/** The perks that came with Routes. They are grouped by the build that they serve. */
export const ROUTE_PERKS = {
  // Fire as many spots as can be.
  splitter: { family: 'spot', rare: true, appeal: 5, boosts: { splitFt: 130, run: -0.1 } },
  encore: { family: 'spot', rare: true, appeal: 8, boosts: { encores: 1, windows: -0.25 } },
  doubleDip: { family: 'spot', rare: true, appeal: 4, boosts: { touches: 1, run: -0.2 } },
  wreckingCrew: {
    family: 'spot',
    appeal: 7,
    wantsLast: true,
    onTouch: ({ spot, spotsBefore }) => spot && spotsBefore.length > 0 && { times: 1 + 0.3 * spotsBefore.length },
  },
  wideLoad: { family: 'spot', appeal: 5, boosts: { spotRadius: 0.5 }, onTouch: ({ spot }) => spot && { add: 2 } },
  landlord: { family: 'spot', appeal: 4, boosts: { spotsDealt: 1 } },
  towTruck: { family: 'spot', appeal: 2, boosts: { towFt: 45 }, onFlag: { add: 4 } },
  cookout: {
    family: 'spot',
    appeal: 6,
    boosts: { carsToGrills: 1 },
    onTouch: ({ spot }) => spot?.kind === 'grill' && { times: 1.5 },
  },
  snowball: {
    family: 'spot',
    appeal: 7,
    onTouch: ({ spotsInRun }) => spotsInRun > 0 && { times: 1 + spotsInRun / 100 },
  },

  // Hit it a long way.
  cannon: { family: 'power', appeal: 4, boosts: { range: 0.35, windows: -0.1 } },
  longHaul: { family: 'power', appeal: 5, onTouch: ({ atBat, feet }) => !atBat && feet >= 140 && { times: 2 } },
  odometer: { family: 'power', appeal: 7, onTouch: ({ atBat, feet }) => !atBat && { feet: 3 * feet } },
  afterburner: {
    family: 'power',
    appeal: 6,
    boosts: { nextRange: 0.5 },
    onTouch: ({ perfect }) => perfect && { add: 1 },
  },
  bullseye: { family: 'power', appeal: 3, boosts: { batFires: 1, batMph: 5 } },

  // Keep it short and crooked.
  bunt: {
    family: 'relay',
    appeal: 2,
    boosts: { batMph: -10, freeOuts: 3 },
    onTouch: ({ atBat, short }) => atBat && short && { times: 6 },
  },
  softHands: {
    family: 'relay',
    appeal: 3,
    boosts: { range: -0.1 },
    onTouch: ({ atBat, feet }) => !atBat && feet <= 105 && { times: 1.8 },
  },
  boomerang: { family: 'relay', appeal: 4, onTouch: ({ inward }) => inward && { times: 1.9 } },
  switchback: { family: 'relay', appeal: 5, onTouch: ({ bendDeg }) => bendDeg >= 90 && { times: 1.7 } },

  // Ride.
  highRoller: {
    family: 'gold',
    appeal: 2,
    onTouch: ({ gold }) => !gold && { times: 0.9 },
    onRide: () => ({ times: 3 }),
  },
  midas: { family: 'gold', rare: true, appeal: 2, boosts: { ridesAnyBall: 1 }, onRide: () => ({ times: 1.5 }) },
  insurance: { family: 'gold', appeal: 3, boosts: { insured: 1 }, onTouch: ({ gold }) => gold && { times: 1.2 } },
  goldDigger: { family: 'gold', rare: true, appeal: 7, boosts: { goldBalls: 1, windows: -0.1 } },

  glassBat: { family: 'rhythm', rare: true, appeal: 7, onTouch: ({ perfect }) => ({ times: perfect ? 2.2 : 0.6 }) },
  safetyNet: { family: 'field', appeal: 3, boosts: { freeSaves: 1, reach: 0.75, windows: 0.15 } },
} satisfies Record<string, Perk>;
