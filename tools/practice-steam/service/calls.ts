import type { LobbyId, SteamId, SteamWorld } from '../world';
import { DEVICE_CALLS } from './device-calls';
import { FRIEND_CALLS } from './friend-calls';
import { LOCKER_CALLS } from './storage-calls';
import { u64, type Arguments } from './wire';

/** A number or boolean is for the shim's `ask_number`, and a buffer for its `ask`. */
export type Reply = number | boolean | Buffer;
type Handler = (world: SteamWorld, me: SteamId, args: Arguments) => Reply;

/** A `View`, as in ../shim/matchmaking.c. */
function viewLobby(world: SteamWorld, me: SteamId, lobby: LobbyId): Buffer {
  const members = world.getLobbyMembers(me, lobby);
  const entries = Object.entries(world.getFullLobbyData(me, lobby));
  const head = [world.getLobbyOwner(me, lobby), world.getLobbyMemberLimit(me, lobby), members.length, entries.length];
  // C ends a string at its first NUL; any more would shift every later key.
  const texts = entries.flat().map((text) => Buffer.from(`${text.replace(/\0.*/s, '')}\0`));
  return Buffer.concat([...head.map(u64), ...members.map(u64), ...texts]);
}

/** Everything that the shim can ask once `init` has succeeded. */
export const CALLS: Readonly<Record<string, Handler>> = {
  ...DEVICE_CALLS,
  ...FRIEND_CALLS,
  ...LOCKER_CALLS,
  getPersonaName: (world, me) => Buffer.from(world.getPersonaName(me)),
  isOnline: (world, me) => world.isOnline(me),
  isOverlayEnabled: (world, me) => world.isOverlayEnabled(me),
  setRichPresence: (world, me, args) => world.setRichPresence(me, args.text(), args.text()),
  openInviteDialog: (world, me, args) => {
    world.openInviteDialog(me, args.id());
    return true;
  },

  createLobby: (world, me, args) => world.createLobby(me, args.int(), args.int()),
  joinLobby: (world, me, args) => world.joinLobby(me, args.id()),
  leaveLobby: (world, me, args) => {
    world.leaveLobby(me, args.id());
    return true;
  },
  viewLobby: (world, me, args) => viewLobby(world, me, args.id()),
  setLobbyData: (world, me, args) => world.setLobbyData(me, args.id(), args.text(), args.text()),
  deleteLobbyData: (world, me, args) => world.deleteLobbyData(me, args.id(), args.text()),
  setLobbyOwner: (world, me, args) => world.setLobbyOwner(me, args.id(), args.id()),
  requestLobbyData: (world, me, args) => world.requestLobbyData(me, args.id()),
  inviteToLobby: (world, me, args) => world.inviteToLobby(me, args.id(), args.id()),
  setLobbyJoinable: (world, me, args) => world.setLobbyJoinable(me, args.id(), args.int() !== 0),

  sendP2PPacket: (world, me, args) => world.sendP2PPacket(me, args.id(), args.int(), args.bytes()),
  acceptP2PSession: (world, me, args) => {
    world.acceptP2PSession(me, args.id());
    return true;
  },
};
