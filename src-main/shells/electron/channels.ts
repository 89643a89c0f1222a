/** Both sides of the preload import this, so it may import nothing. */
export const CHANNELS = {
  /** A newly loaded page begins its conversation. */
  open: 'bridge:open',
  frame: 'bridge:frame',
} as const;
