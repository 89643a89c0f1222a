import type { LobbyId, SteamId, SteamWorld } from '../world';
import { DEVICE_CALLS } from './device-calls';
import { FRIEND_CALLS } from './friend-calls';
import { LEADERBOARD_CALLS } from './leaderboard-calls';
import { STORAGE_CALLS } from './storage-calls';
import { u64, type Arguments } from './wire';
import { WORKSHOP_CALLS } from './workshop-calls';

/** A number or boolean is for the shim's `ask_number`, and a buffer for its `ask`. */
export type Reply = number | boolean | Buffer;
type Handler = (world: SteamWorld, me: SteamId, args: Arguments) => Reply;

/** A `View`, as in ../shim/matchmaking.c. */
function viewLobby(world: SteamWorld, me: SteamId, lobby: LobbyId): Buffer {
  const members = world.matchmaking.getLobbyMembers(me, lobby);
  const entries = Object.entries(world.matchmaking.getFullLobbyData(me, lobby));
  const head = [
    world.matchmaking.getLobbyOwner(me, lobby),
    world.matchmaking.getLobbyMemberLimit(me, lobby),
    members.length,
    entries.length,
  ];
  // C ends a string at its first NUL; any more would shift every later key.
  const texts = entries.flat().map((text) => Buffer.from(`${text.replace(/\0.*/s, '')}\0`));
  return Buffer.concat([...head.map(u64), ...members.map(u64), ...texts]);
}

/** Everything that the shim can ask once `init` has succeeded. */
export const CALLS: Readonly<Record<string, Handler>> = {
  ...DEVICE_CALLS,
  ...FRIEND_CALLS,
  ...STORAGE_CALLS,
  ...LEADERBOARD_CALLS,
  ...WORKSHOP_CALLS,
  getPersonaName: (world, me) => Buffer.from(world.client.getPersonaName(me)),
  isOnline: (world, me) => world.client.isOnline(me),
  isOverlayEnabled: (world, me) => world.client.isOverlayEnabled(me),
  setRichPresence: (world, me, args) => world.client.setRichPresence(me, args.text(), args.text()),
  openInviteDialog: (world, me, args) => {
    world.invites.openInviteDialog(me, args.id());
    return true;
  },

  createLobby: (world, me, args) => world.matchmaking.createLobby(me, args.int(), args.int()),
  joinLobby: (world, me, args) => world.matchmaking.joinLobby(me, args.id()),
  leaveLobby: (world, me, args) => {
    world.matchmaking.leaveLobby(me, args.id());
    return true;
  },
  viewLobby: (world, me, args) => viewLobby(world, me, args.id()),
  setLobbyData: (world, me, args) => world.matchmaking.setLobbyData(me, args.id(), args.text(), args.text()),
  deleteLobbyData: (world, me, args) => world.matchmaking.deleteLobbyData(me, args.id(), args.text()),
  setLobbyOwner: (world, me, args) => world.matchmaking.setLobbyOwner(me, args.id(), args.id()),
  requestLobbyData: (world, me, args) => world.matchmaking.requestLobbyData(me, args.id()),
  inviteToLobby: (world, me, args) => world.invites.inviteToLobby(me, args.id(), args.id()),
  setLobbyJoinable: (world, me, args) => world.matchmaking.setLobbyJoinable(me, args.id(), args.int() !== 0),

  sendP2PPacket: (world, me, args) => world.networking.sendP2PPacket(me, args.id(), args.int(), args.bytes()),
  acceptP2PSession: (world, me, args) => {
    world.networking.acceptP2PSession(me, args.id());
    return true;
  },
};
