import type { MessagePort } from 'node:worker_threads';
import type { InviteDialog, SteamWorld, WorldOptions } from '../world';

/** The methods of the world that the thread which started the service may call. */
export const CONTROLS = [
  'addAccount',
  'isRunning',
  'lobby',
  'lobbies',
  'richPresence',
  'lobbyCalls',
  'hasAccepted',
  'persona',
  'addFriends',
  'setOnline',
  'setLinkSetup',
  'storage',
  'devices',
  'setDevices',
  'setQuirks',
  'setDeliverInvites',
  'setSteamRunning',
  'sendJoinRequest',
  'spoilNextCall',
  'dropFromLobbies',
  'destroyLobby',
  'moveLobbyOwner',
  'forceLobbyData',
  'setReachable',
  'leaderboards',
  'setLeaderboardEntry',
  'workshopItems',
  'addWorkshopItem',
  'changeWorkshopItem',
  'serverCallsOf',
  'spoilServerCall',
] as const satisfies readonly (keyof SteamWorld)[];

export type Controls = Pick<SteamWorld, (typeof CONTROLS)[number]>;

export interface ControlRequest {
  name: keyof Controls;
  args: unknown[];
}

export type ControlReply = { value: unknown } | { error: unknown };

export type ServiceEvent = { type: 'listening' } | { type: 'inviteDialog'; dialog: InviteDialog };

export interface ServiceSetup {
  socketPath: string;
  options: Pick<WorldOptions, 'seed' | 'quirks' | 'deliverInvites'>;
  controlPort: MessagePort;
  /** Counts the replies put on the port, so that the caller can wait for one without its event loop. */
  replyCount: Int32Array;
}
