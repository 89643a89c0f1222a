// Both the writer and the reader hold to these. A recording that outgrows one loses its beginning, and never its end.

export const MAX_REPLAY_BYTES = 200_000;
export const MAX_HEAD_BYTES = 8192;
/** The terms, the outfits and the snapshots, once unpacked. */
export const MAX_UNPACKED_BYTES = 2 * 1024 * 1024;
/** Two hours of play. Steps in which a paused game does not change are not recorded. */
export const MAX_STEPS = 432_000;
export const MAX_SEGMENTS = 64;
