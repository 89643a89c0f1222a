// Both the writer and the reader hold to these.

/** Two hours of play. Steps in which a paused game does not change are not recorded. */
export const MAX_STEPS = 432_000;
export const MAX_SEGMENTS = 256;
export const MAX_HEAD_BYTES = 8192;
/** The terms, the outfits and the snapshots, once unpacked. */
export const MAX_UNPACKED_BYTES = 4 * 1024 * 1024;
/** More than that many steps and segments take when every input is noise, so no recording is ever cut to fit. */
export const MAX_REPLAY_BYTES = 8_000_000;
