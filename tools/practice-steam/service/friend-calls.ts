import type { Friends } from '../model/friends';
import { NOBODY, type SteamId, type SteamWorld } from '../world';
import { type Arguments, u32, u64 } from './wire';

type Answer = number | boolean | Buffer;
type Handler = (world: SteamWorld, me: SteamId, args: Arguments) => Answer;

function onFriends(handle: (friends: Friends, me: SteamId, args: Arguments) => Answer): Handler {
  return (world, me, args) => handle(world.friends, me, args);
}

/** What ../shim/friends.c asks. */
export const FRIEND_CALLS: Readonly<Record<string, Handler>> = {
  // One more than the count, since an answer has no sign and the count is -1 offline.
  countFriends: onFriends((friends, me) => (friends.listOf(me)?.length ?? -1) + 1),
  friendAt: onFriends((friends, me, args) => u64(friends.listOf(me)?.[args.int()] ?? NOBODY)),
  relationship: onFriends((friends, me, args) => friends.relationship(me, args.id())),
  personaNameOf: onFriends((friends, me, args) => Buffer.from(friends.nameOf(me, args.id()))),
  personaStateOf: onFriends((friends, me, args) => friends.stateOf(me, args.id())),
  gamePlayed: onFriends((friends, me, args) => {
    const game = friends.gamePlayed(me, args.id());
    return Buffer.concat(game ? [u64(game.same), u64(game.lobby ?? NOBODY)] : []);
  }),
  requestUser: onFriends((friends, me, args) => friends.request(me, args.id(), args.int() ? 'name' : 'avatar')),
  avatarHandle: onFriends((friends, me, args) => friends.avatarHandle(me, args.id())),
  image: onFriends((friends, _me, args) => friends.image(args.int())),
  inviteToRemotePlay: onFriends((friends, me, args) => friends.inviteToRemotePlay(me, args.id())),
  language: (world, me) => Buffer.from(world.persona(me).language),
  hasTextFilter: (world, me) => world.persona(me).filteredWords !== null,
  filterText: onFriends((friends, me, args) => {
    const text = args.text();
    const [before, filtered] = [Array.from(text), friends.filterText(me, text)];
    const masked = Array.from(filtered).filter((letter, index) => letter !== before[index]).length;
    return Buffer.concat([u32(masked), Buffer.from(filtered)]);
  }),
  setPlayedWith: onFriends((friends, me, args) => {
    friends.setPlayedWith(me, args.id());
    return true;
  }),
};
