import type { PlayerId } from '@shared/bridge/view';
import { keepNewest } from '@shared/core/recent';
import { ok, type Result } from '@shared/core/result';
import type { Message } from '@shared/text/message';
import type { Backend } from '../transport';
import type { SteamAccount } from './account';
import type { SteamClient, SteamEvents } from './client';
import { codeOf, lobbyIdOf } from './code';
import type { SteamDevices } from './devices';
import { type SteamCommons, SteamTransport } from './steam-transport';

const MAX_KNOCKING = 32;

export interface SteamPorts {
  connect: (events: SteamEvents) => Result<SteamClient, Message>;
  wait: (ms: number) => Promise<void>;
}

/** Steam is more than a way of reaching players, and the rest is used whichever backend is chosen. */
export interface SteamBackend extends Backend {
  readonly account: SteamAccount;
  readonly devices?: SteamDevices;
}

/** Starts Steam as a backend. `onJoinRequest` hears accepted invites from then on, whichever backend is in use. */
export function openSteam(ports: SteamPorts, onJoinRequest: (lobbyId: string) => void): Result<SteamBackend, Message> {
  const knocking = new Set<PlayerId>();
  const connected = ports.connect({
    joinRequested: onJoinRequest,
    sessionRequested: (from) => keepNewest(knocking.add(from), MAX_KNOCKING),
  });
  if (!connected.ok) return connected;
  const client = connected.value;
  let current: SteamTransport | null = null;
  const commons: SteamCommons = {
    client,
    knocking,
    wait: ports.wait,
    // A join that was cancelled can still succeed. Leaving is wrong only if the player has since asked for that lobby.
    onStray: (lobby) => current?.membership.adopt(lobby) === true || lobby.leave(),
  };
  return ok({
    me: client.me,
    account: client.account,
    personaName: client.personaName,
    devices: client.devices,
    readCode: (text) => {
      const lobbyId = lobbyIdOf(text);
      return lobbyId.ok ? ok(codeOf(lobbyId.value)) : lobbyId;
    },
    host: () => (current = new SteamTransport(commons, null)),
    join: (code) => {
      const lobbyId = lobbyIdOf(code);
      if (!lobbyId.ok) throw new Error(`${code} did not come from readCode`);
      return (current = new SteamTransport(commons, lobbyId.value));
    },
  });
}
