// The session's timers and bounds. Times are real, whatever `--speed` is.

/** Raise this with any change to the wire. */
export const PROTOCOL = 3;

/** To get in, or to get the host's transport up. */
export const CONNECT_TIMEOUT_MS = 12_000;
/** For a joiner who will host the run itself if its old table does not answer. */
export const PROBE_TIMEOUT_MS = 3000;
/** A joiner waits longer while it knocks or its link is being set up, and then this long for an answer. */
export const ANSWER_TIMEOUT_MS = 4000;
/** A joiner whose first contact is silent this long says Hello to everyone else too. */
export const HELLO_OTHERS_MS = 1000;
/** A Hello waits in the transport while the link is set up, so it is then repeated less often. */
export const QUEUED_HELLO_MS = 2000;
/** How long the host waits for each guest to say whether a newcomer is their friend, or blocked. */
export const SCREENING_MS = 1000;
export const KNOCK_TIMEOUT_MS = 120_000;
/** Someone who was turned away cannot knock again for this long. */
export const DECLINED_MS = 60_000;
/** The retransmission interval for a request that has had no answer. */
export const RESEND_MS = 400;

export const HEARTBEAT_MS = 100;
/** While inputs and frames flow, they prove the link, and heartbeats only measure the ping. */
export const SLOW_HEARTBEAT_MS = 1000;
/** After its contents change, a heartbeat is sent at the quick rate for this long, in case one is lost. */
export const CHANGED_HEARTBEAT_MS = 300;
/** So it is while samples are this far from the ping, which then follows a change of route within a second or two. */
export const PING_CHANGE_MS = 80;
/** Between guests who both hear the host. */
export const PEER_HEARTBEAT_MS = 1000;
export const LINK_LOST_MS = 600;
/** A silent guest loses their seat, but not their place. A silent host is taken to have gone. */
export const SILENCE_MS = 3000;
/** In a run, a host is replaced sooner when two seated guests have both lost it. A 500 ms hitch beside a 400 ms Wi-Fi gap is still shorter. */
export const CONFIRMED_SILENCE_MS = 1200;
export const RECONNECT_TIMEOUT_MS = 60_000;

export const LOAD_TIMEOUT_MS = 15_000;
export const WAITING_ON_MS = 600;
/** "Waiting on" outlasts the last stall by this much, so that a slow player's name does not flicker. */
export const WAITING_LINGER_MS = 500;
export const BOT_TAKEOVER_MS = 1500;

export const MAX_TICK = 0x7ff_ffff;
/** A low ping sends less often, to save bytes. A high ping must recover lost packets before prediction reaches its limit. */
export const STREAM_MS = { near: 57, far: 15 };
/**
 * A guest keeps time with the host's frames and answers each at once, so that the host repeats as few as it can. These
 * are the least and the most that it waits between packets, as shares of the stream's interval.
 */
export const ANSWER_SHARES = { soonest: 0.6, latest: 1.2 };
export const FAR_PING_MS = 150;
export const MIN_STREAM_MS = 3;
/** A far guest runs ahead of the table, but never so far that it learns of the others' inputs later than this. */
export const MAX_INPUT_AGE_MS = 700;
/** Players send each other their inputs from this lead, or a far ping. Each packet repeats the last few, against loss. */
export const SHARING = { fromLeadTicks: 18, lingerMs: 3000, intervalMs: 30, repeatedTicks: 12 };
/** A returning player takes over from the bot once their inputs are no further behind than this, beyond their link's delay. */
export const ENTRY_SLACK_TICKS = 15;
/** A backlog of frames is sent in up to this many datagrams at once, which covers any outage that leaves a guest seated. */
export const CATCH_UP_PACKETS = 3;
/** Closed frames kept for sending again. A guest further behind gets a snapshot instead. */
export const HISTORY_TICKS = 1800;
export const CHECK_EVERY_FRAMES = 30;
/** Hashed states that the host keeps, so that a desync report can hold both sides. */
export const KEPT_CHECKS = 32;

/** Gossip older than this is ignored. */
export const GOSSIP_TTL_MS = 1500;
/** How often a host looks for players who dropped: they may be the other half of a split table. */
export const PROBE_MS = 500;
/** After a farewell, how long a player who has not been heard from is waited for before being skipped. */
export const UNHEARD_WAIT_MS = 1000;
/** How long a new host waits for the survivors' states. */
export const GATHER_MS = 1000;
/** A survivor is anyone heard this lately: long enough for lost heartbeats, and too short for one who went with the host. */
export const SURVIVOR_MS = 2800;
/** A new or just woken host waits this long for guests to reconnect before a split brain is resolved. */
export const SETTLE_MS = 1000;
/** For this long after waking, a player's side loses any split. It covers Wi-Fi coming back, and a new Steam link. */
export const SLEEPER_YIELDS_MS = 60_000;
export const VERDICT_HOLDS_MS = 2000;
/** A claimant waits this long to hear of simultaneous claims. */
export const CLAIM_WINDOW_MS = 400;
export const CLAIM_TIMEOUT_MS = 10_000;
/** How long lobby metadata may outrank a live host before the host raises its epoch above it. */
export const OUTBID_MS = 5000;

/** However fast one guest changes things, the others are sent no more tables than this. */
export const TABLES_SENT = { perSecond: 15, burst: 15 };
/** A guest who would be sent batches faster than this, or a larger one, gets a snapshot of the document instead. */
export const EDITS_SENT = { perSecond: 60, burst: 90 };
export const MAX_EDITS_SENT = 128;
/** Each admission and each desync writes to the log and the disk. */
export const ADMISSIONS = { perSecond: 2, burst: 16 };
/** The game's own messages, from each member. */
export const MESSAGES = { perSecond: 5, burst: 10 };
export const DESYNCS = { perSecond: 0.5, burst: 3 };

export const MAX_AWAY = 8;
export const MAX_REMOVED = 48;
/** The most players and watchers that a game may have. */
export const MAX_MEMBERS = 16;
export const MAX_RETIRED_NONCES = 128;
export const MAX_TABLEMATES = 64;
export const MAX_HELLO_PEERS = 16;
