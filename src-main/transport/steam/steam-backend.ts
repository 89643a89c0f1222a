import type { PlayerId } from '@shared/bridge/view';
import { keepNewest } from '@shared/core/recent';
import { mapOk, ok, type Result } from '@shared/core/result';
import type { Message } from '@shared/text/message';
import type { Backend } from '../transport';
import type { SteamClient, SteamEvents } from '../../steam/client';
import { codeOf, lobbyIdOf } from './code';
import { SharedClient } from './shared-client';
import { SteamTransport } from './steam-transport';

const MAX_SESSION_REQUESTS = 32;

export type InviteEvents = Pick<SteamEvents, 'joinRequested' | 'lobbyGone'>;

export interface SteamPorts {
  connect: (events: SteamEvents) => Result<SteamClient, Message>;
  nowMs: () => number;
  wait: (ms: number) => Promise<void>;
}

/** Steam is more than a way of reaching players, and the rest is used whichever backend is chosen. */
export type SteamBackend = Backend & Pick<SteamClient, 'account' | 'social' | 'devices'>;

/** Starts Steam as a backend. Accepted invites are heard from then on, whichever backend is in use. */
export function openSteam(ports: SteamPorts, invites: InviteEvents): Result<SteamBackend, Message> {
  const sessionRequests = new Map<PlayerId, number>();
  const connected = ports.connect({
    ...invites,
    sessionRequested: (from) => keepNewest(sessionRequests.set(from, ports.nowMs()), MAX_SESSION_REQUESTS),
  });
  if (!connected.ok) return connected;
  const client = connected.value;
  const shared = new SharedClient(client, sessionRequests, ports.nowMs, ports.wait);
  return ok({
    me: client.me,
    account: client.account,
    social: client.social,
    personaName: client.personaName,
    devices: client.devices,
    readCode: (text) => mapOk(lobbyIdOf(text), codeOf),
    host: () => new SteamTransport(shared, null),
    join: (code, others = []) => {
      const lobbyId = lobbyIdOf(code);
      if (!lobbyId.ok) throw new Error(`${code} did not come from readCode`);
      return new SteamTransport(
        shared,
        lobbyId.value,
        others.map(({ id }) => id),
      );
    },
  });
}
