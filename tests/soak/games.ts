import { hashOf, mix } from '@shared/core/hash';
import { simulation as tugSimulation } from '../../examples/tug-of-war/game';
import { createApp } from '../../src-main/app/create-app';
import { shortDerby } from '../support/world';
import { createTugApp } from './tug-app';

/** Long enough for a pitch to be hit and a newcomer to be let in, and short enough for several runs in one seed. */
const RUN_FRAMES = 660;

/** The games that the soak can play. A `digest` is taken on every frame, so it is much cheaper than the state's hash. */
export const GAMES = {
  derby: {
    createApp,
    simulation: shortDerby(RUN_FRAMES),
    seedOf: (state) => state.terms.seed,
    digest: ({ players, pitch, routes }) =>
      players.reduce(
        (hash, { x, y, perks }) => mix(hash, (x + y) * 4096 + perks.length),
        routes.pings.reduce(mix, pitch.touches.length),
      ),
  },
  'tug-of-war': { createApp: createTugApp, simulation: tugSimulation, seedOf: (state) => state.seed, digest: hashOf },
};
