import { fail, ok } from '@shared/core/result';
import { message } from '@shared/text/message';
import type { SteamAccount } from '../../src-main/transport/steam/account';
import type { SteamLobby } from '../../src-main/transport/steam/client';
import type { SteamPorts } from '../../src-main/transport/steam/steam-backend';
import { MAX_MESSAGE_BYTES } from '../../src-main/transport/transport';
import { EnterResponse, LobbyType, Result, SendType, type SteamWorld } from '../../tools/practice-steam/world';
import type { FakeProcess } from './fake-process';
import type { World } from './world';

const CALLBACK_PUMP_MS = 1000 / 30;

function lobbyOf(steam: SteamWorld, me, id): SteamLobby {
  return {
    id,
    members: () => [...steam.getLobbyMembers(me, id)],
    owner: () => steam.getLobbyOwner(me, id),
    data: () =>
      Object.fromEntries(
        Object.entries(steam.getFullLobbyData(me, id)).map(([key, value]) => [key.toLowerCase(), value]),
      ),
    write: (key, value) => steam.setLobbyData(me, id, key, value),
    openInviteDialog: () => steam.openInviteDialog(me, id),
    leave: () => steam.leaveLobby(me, id),
  };
}

function accountOf(steam: SteamWorld, me): SteamAccount {
  const locker = steam.lockerOf(me);
  return {
    id: me,
    setPresence: (key, value) => steam.setRichPresence(me, key, value ?? ''),
    cloud: {
      isEnabled: () => locker.state.cloudForAccount && locker.state.cloudForApp,
      list: () => locker.listFiles(),
      read: (name) => locker.file(name) && new TextDecoder('utf-8', { fatal: true }).decode(locker.readFile(name)),
      write: (name, text) => locker.writeFile(name, Buffer.from(text)),
    },
    stats: {
      isActivated: (name) => locker.hasAchievement(name) === true,
      activate: (name) => locker.setAchievement(name) && locker.upload(),
      get: (name) => locker.getStat(name),
      set: (name, value) => locker.setStat(name, value),
      upload: () => locker.upload(),
    },
  };
}

/** What the addon is to the real game: a client of Practice Steam's model, here in the same process and in virtual time. */
export function fakeSteam(world: World, me: string, process: FakeProcess): SteamPorts {
  const { steam } = world;
  const calls = new Map();
  const answered = (call) => new Promise((resolve, reject) => calls.set(call, { resolve, reject }));

  function pump(events) {
    steam.advance(world.nowMs);
    for (const callback of steam.takeCallbacks(me)) {
      if (callback.type === 'GameLobbyJoinRequested') events.joinRequested(callback.lobby);
      if (callback.type === 'P2PSessionRequest') events.sessionRequested(callback.remote);
      if (!('call' in callback)) continue;
      const entered =
        callback.type === 'LobbyCreated' ? callback.result === Result.Ok : callback.response === EnterResponse.Ok;
      if (entered) calls.get(callback.call).resolve(lobbyOf(steam, me, callback.lobby));
      else calls.get(callback.call).reject(new Error('access denied'));
      world.promisesPending = true;
    }
  }

  return {
    wait: (ms) => process.later(ms),
    connect: (events) => {
      if (!steam.init(me)) return fail(message('steam.notRunning', { detail: 'no client' }));
      process.clock.every(CALLBACK_PUMP_MS, () => pump(events));
      return ok({
        me,
        account: accountOf(steam, me),
        personaName: () => steam.getPersonaName(me),
        createLobby: () => answered(steam.createLobby(me, LobbyType.FriendsOnly, 16)),
        joinLobby: (id) => answered(steam.joinLobby(me, id)),
        send: (to, bytes, delivery) =>
          steam.sendP2PPacket(me, to, delivery === 'reliable' ? SendType.Reliable : SendType.Unreliable, bytes),
        accept: (from) => steam.acceptP2PSession(me, from),
        read: () => {
          const packet = steam.readP2PPacket(me, MAX_MESSAGE_BYTES + 1);
          return packet && { from: packet.from, bytes: packet.data };
        },
      });
    },
  };
}
