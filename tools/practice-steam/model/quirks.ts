/** Each use draws a value between the two ends. */
export type Range = readonly [min: number, max: number];

/** Every setting is explained in docs/practice-steam.md. */
export interface Quirks {
  callDelayMs: Range;
  unansweredCallChance: number;
  falseDisconnectAfterMs: Range | null;
  disconnectSaysOk: boolean;
  maxJoinsPerMinute: number;
  maxCreatesPerMinute: number;

  overlayDelayMs: Range | null;
  personaDelayMs: Range;

  serverDelayMs: Range;
  transferDelayMs: Range;
  installDelayMs: Range;
  maxScoreUploads: number;

  writeDelayMs: Range;
  writeSpreadMs: Range;
  ownerReadsOwnWrites: boolean;
  lowerCaseKeys: boolean;
  nonOwnerWriteReturnsTrue: boolean;
  emptyDataAfterJoinMs: Range;
  maxKeyBytes: number;
  maxValueBytes: number;

  memberNewsDelayMs: Range;
  shuffleMembers: boolean;
  combinedChatFlags: boolean;
  crashLingerMs: number;
  arbitraryNextOwner: boolean;
  allowsOwnerChange: boolean;
  joinerOwnsChance: number;
  emptiedJoinSucceedsChance: number;

  linkSetupMs: Range;
  packetDelayMs: Range;
  lossChance: number;
  reorderChance: number;
  reorderDelayMs: Range;
  bufferingDelayMs: number;
  holdUntilAccepted: boolean;
  sessionRequestRepeatMs: number;
  deliverEmptyPackets: boolean;
  p2pTimeoutMs: number;
  connectFailOnlyOnce: boolean;
  maxUnreliableBytes: number;
  maxReliableBytes: number;
  maxQueuedReliablePackets: number;
}

export const DEFAULT_QUIRKS: Readonly<Quirks> = {
  callDelayMs: [30, 200],
  // No game can hide a call that is never answered, so by default it would only make tests fail at random.
  unansweredCallChance: 0,
  falseDisconnectAfterMs: [200, 1000],
  disconnectSaysOk: true,
  maxJoinsPerMinute: 20,
  maxCreatesPerMinute: 6,

  overlayDelayMs: null,
  personaDelayMs: [200, 2000],

  serverDelayMs: [100, 900],
  transferDelayMs: [300, 3000],
  installDelayMs: [1000, 8000],
  maxScoreUploads: 10,

  writeDelayMs: [50, 250],
  writeSpreadMs: [0, 40],
  ownerReadsOwnWrites: false,
  lowerCaseKeys: true,
  nonOwnerWriteReturnsTrue: true,
  emptyDataAfterJoinMs: [0, 400],
  maxKeyBytes: 255,
  maxValueBytes: 8192,

  memberNewsDelayMs: [20, 400],
  shuffleMembers: true,
  combinedChatFlags: true,
  crashLingerMs: 30_000,
  arbitraryNextOwner: true,
  allowsOwnerChange: true,
  joinerOwnsChance: 0.5,
  emptiedJoinSucceedsChance: 0.5,

  linkSetupMs: [500, 20_000],
  // Short, because a game running at twenty times its speed feels twenty times the delay.
  packetDelayMs: [1, 4],
  lossChance: 0.02,
  reorderChance: 0.02,
  reorderDelayMs: [5, 30],
  bufferingDelayMs: 200,
  holdUntilAccepted: true,
  sessionRequestRepeatMs: 2000,
  deliverEmptyPackets: true,
  p2pTimeoutMs: 20_000,
  connectFailOnlyOnce: true,
  maxUnreliableBytes: 1200,
  maxReliableBytes: 1024 * 1024,
  maxQueuedReliablePackets: 4096,
};

/** For a test that is not about waiting: links are up at once, the overlay works, and names are known. The rest is as unkind. */
export const QUICK_QUIRKS = {
  overlayDelayMs: [0, 0],
  personaDelayMs: [0, 0],
  linkSetupMs: [0, 0],
  serverDelayMs: [20, 40],
  transferDelayMs: [20, 60],
  installDelayMs: [50, 200],
} as const satisfies Partial<Quirks>;

/** A prompt and predictable Steam, for a test that turns on one quirk at a time. Steam's documented rules remain. */
export const KIND_QUIRKS: Readonly<Quirks> = {
  ...DEFAULT_QUIRKS,
  ...QUICK_QUIRKS,
  maxJoinsPerMinute: Infinity,
  maxCreatesPerMinute: Infinity,
  // The addon records a call only after making it, and loses an answer that comes sooner.
  callDelayMs: [20, 20],
  falseDisconnectAfterMs: null,
  disconnectSaysOk: false,
  writeDelayMs: [0, 0],
  writeSpreadMs: [0, 0],
  ownerReadsOwnWrites: true,
  lowerCaseKeys: false,
  nonOwnerWriteReturnsTrue: false,
  emptyDataAfterJoinMs: [0, 0],
  memberNewsDelayMs: [0, 0],
  shuffleMembers: false,
  combinedChatFlags: false,
  crashLingerMs: 0,
  arbitraryNextOwner: false,
  joinerOwnsChance: 0,
  emptiedJoinSucceedsChance: 0,
  packetDelayMs: [0, 0],
  lossChance: 0,
  reorderChance: 0,
  connectFailOnlyOnce: false,
};
