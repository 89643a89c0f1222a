import { fail, ok } from '@shared/core/result';
import { message } from '@shared/text/message';
import type { SteamLobby } from '../../src-main/steam/client';
import { Pump } from '../../src-main/steam/pump';
import type { SteamSocial } from '../../src-main/steam/social';
import type { SteamPorts } from '../../src-main/transport/steam/steam-backend';
import { MAX_MESSAGE_BYTES } from '../../src-main/transport/transport';
import { AVATAR_PIXELS } from '../../tools/practice-steam/model/friends';
import { EnterResponse, LobbyType, Result, SendType, type SteamWorld } from '../../tools/practice-steam/world';
import type { FakeProcess } from './fake-process';
import { accountOf } from './fake-steam-account';
import { leaderboardsOf } from './fake-steam-leaderboards';
import { workshopOf } from './fake-steam-workshop';
import type { World } from './world';

const CALLBACK_PUMP_MS = 1000 / 30;

function lobbyOf(steam: SteamWorld, me, id): SteamLobby {
  return {
    id,
    members: () => [...steam.matchmaking.getLobbyMembers(me, id)],
    owner: () => steam.matchmaking.getLobbyOwner(me, id),
    data: () =>
      Object.fromEntries(
        Object.entries(steam.matchmaking.getFullLobbyData(me, id)).map(([key, value]) => [key.toLowerCase(), value]),
      ),
    write: (key, value) => steam.matchmaking.setLobbyData(me, id, key, value),
    openInviteDialog: () => steam.invites.openInviteDialog(me, id),
    leave: () => steam.matchmaking.leaveLobby(me, id),
  };
}

function socialOf(steam: SteamWorld, me): SteamSocial {
  const { friends } = steam;
  const STATES = ['offline', 'online', 'busy', 'away'];
  return {
    friends: {
      count: () => friends.listOf(me)?.length ?? 0,
      idAt: (index) => friends.listOf(me)?.[index] ?? '0',
      statusOf: (id) => {
        const game = friends.gamePlayed(me, id);
        const state = game ? (game.same ? 'inGame' : 'inOtherGame') : STATES[friends.stateOf(me, id)];
        return { state, lobbyId: game?.lobby ?? null };
      },
      nameOf: (id) => (friends.request(me, id, 'name') ? null : friends.nameOf(me, id)),
      relationshipTo: (id) => ({ 0: 'none', 3: 'friend' })[friends.relationship(me, id)] ?? 'blocked',
    },
    avatarOf: (id) => {
      friends.request(me, id, 'avatar');
      const image = friends.avatarHandle(me, id);
      return image
        ? { width: AVATAR_PIXELS, height: AVATAR_PIXELS, rgba: friends.image(image).toString('base64') }
        : null;
    },
    isOnline: () => steam.client.isOnline(me),
    isOverlayEnabled: () => steam.client.isOverlayEnabled(me),
    setPlayedWith: (id) => friends.setPlayedWith(me, id),
    inviteToLobby: (lobbyId, id) => steam.invites.inviteToLobby(me, lobbyId, id),
    setLobbyOwner: (lobbyId, id) => steam.matchmaking.setLobbyOwner(me, lobbyId, id),
    checkLobby: (lobbyId) => steam.matchmaking.requestLobbyData(me, lobbyId),
    filterChat: (_from, text) => friends.filterText(me, text),
    inviteToRemotePlay: (id) => friends.inviteToRemotePlay(me, id),
  };
}

/** What the addon is to the real game: a client of Practice Steam's model, here in the same process and in virtual time. */
export function fakeSteam(world: World, me: string, process: FakeProcess, flatApi = true): SteamPorts {
  const { steam } = world;
  const calls = new Map();
  const answered = (call) => new Promise((resolve, reject) => calls.set(call, { resolve, reject }));

  const { disk, options } = world.machines.find((machine) => machine.process === process);
  const waiting = [];
  const unpumped = () => {
    steam.advance(world.nowMs);
    waiting.push(...steam.client.takeCallbacks(me));
    return waiting;
  };

  function runCallbacks(events) {
    for (const callback of unpumped().splice(0)) {
      if (callback.type === 'GameLobbyJoinRequested')
        events.joinRequested(callback.lobby, callback.friend === '0' ? null : callback.friend);
      if (callback.type === 'LobbyDataUpdate' && callback.gone) events.lobbyGone(callback.lobby);
      if (callback.result === Result.LimitedUserAccount) throw new Error('The addon aborts on result 112');
      if (callback.type === 'P2PSessionRequest') events.sessionRequested(callback.remote);
      // As the addon does, it throws away the answer to a call that it did not make.
      if (!calls.has(callback.call)) continue;
      const worked =
        callback.type === 'LobbyEnter' ? callback.response === EnterResponse.Ok : callback.result === Result.Ok;
      if (worked) calls.get(callback.call).resolve(callback.lobby ? lobbyOf(steam, me, callback.lobby) : callback);
      else calls.get(callback.call).reject(new Error('access denied'));
      world.promisesPending = true;
    }
  }

  return {
    nowMs: process.clock.nowMs,
    wait: (ms) => process.later(ms),
    connect: (events) => {
      if (!steam.client.init(me)) return fail(message('steam.notRunning', { detail: 'no client' }));
      const pump = new Pump(() => runCallbacks(events), process.clock.nowMs);
      process.clock.every(CALLBACK_PUMP_MS, () => pump.run());
      return ok({
        me,
        account: {
          ...accountOf(steam, me),
          readOnly: options.readOnly,
          leaderboards: flatApi ? leaderboardsOf(steam, me, pump, unpumped, options.packing ?? 4) : undefined,
          workshop: workshopOf(steam, me, disk, answered),
        },
        social: { ...(flatApi && socialOf(steam, me)), language: () => steam.persona(me).language },
        personaName: () => steam.client.getPersonaName(me),
        createLobby: () => pump.freeFor(answered(steam.matchmaking.createLobby(me, LobbyType.FriendsOnly, 16))),
        joinLobby: (id) => pump.freeFor(answered(steam.matchmaking.joinLobby(me, id))),
        send: (to, bytes, delivery) =>
          steam.networking.sendP2PPacket(
            me,
            to,
            delivery === 'reliable' ? SendType.Reliable : SendType.Unreliable,
            bytes,
          ),
        accept: (from) => steam.networking.acceptP2PSession(me, from),
        read: () => {
          const packet = steam.networking.readP2PPacket(me, MAX_MESSAGE_BYTES + 1);
          return packet && { from: packet.from, bytes: packet.data };
        },
      });
    },
  };
}
