import type { SteamStatus } from '@shared/bridge/friends';
import { cleanName } from '@shared/bridge/names';
import type { BackendId } from '@shared/bridge/settings';
import type { NearbyGame, PlayerId } from '@shared/bridge/view';
import { fail, ok, type Result } from '@shared/core/result';
import { type Message, message } from '@shared/text/message';
import type { SteamAccount } from '../steam/account';
import type { SteamSocial } from '../steam/social';
import type { InviteEvents, SteamBackend } from '../transport/steam/steam-backend';
import type { Backend, Browser } from '../transport/transport';
import type { Ports } from './ports';

const BROWSE_MS = 250;
const STEAM_STATUS_MS = 500;

interface BackendEvents extends InviteEvents {
  signedIn: (account: SteamAccount) => void;
  /** Steam has gone offline, or come back. */
  onlineChanged: (online: boolean) => void;
  changed: () => void;
}

/** Which backend is chosen, whether Steam is there, and the games nearby. */
export class Backends {
  id: BackendId = 'local';
  current: Backend;
  nearby: NearbyGame[] = [];
  steamStatus: SteamStatus | null = null;
  /** Steam fixes it when it starts the game. */
  steamLanguage: string | undefined;
  private steam: Result<SteamBackend, Message> = fail(message('steam.turnedOff'));
  private stopWatchingSteam: (() => void) | null = null;
  private browsing: { browser: Browser; stop: () => void } | null = null;
  /** Always true for a headless player. A page sets it with `watchNearby`. */
  private wantsNearby: boolean;
  private busy = false;
  private closed = false;

  constructor(
    private readonly ports: Ports,
    private readonly events: BackendEvents,
  ) {
    this.wantsNearby = !ports.shell.draws;
    this.current = ports.backends.local;
  }

  start(): void {
    const steam = this.open('steam');
    // A window starts on Steam if it is running. A headless player starts on LOCAL, so that scripts are portable.
    if (steam.ok && this.ports.shell.draws) this.choose('steam', steam.value);
    else this.updateBrowsing();
  }

  get steamProblem(): Message | null {
    return this.steam.ok ? null : this.steam.error;
  }

  /** Steam's, whichever backend is chosen. */
  get devices(): SteamBackend['devices'] {
    return this.steam.ok ? this.steam.value.devices : undefined;
  }

  /** Also Steam's. Empty without Steam. */
  get social(): SteamSocial {
    return this.steam.ok ? this.steam.value.social : {};
  }

  nameOf(id: PlayerId): string | null {
    return cleanName(this.social.friends?.nameOf(id) ?? '') || null;
  }

  /** Tries Steam again if it was not there before. */
  open(id: BackendId): Result<Backend, Message> {
    if (id !== 'steam') return ok(this.ports.backends[id]);
    if (this.steam.ok) return this.steam;
    this.steam = this.ports.openSteam(this.events);
    if (this.steam.ok) {
      this.steamLanguage = this.social.language?.();
      this.events.signedIn(this.steam.value.account);
      this.readSteamStatus();
      this.stopWatchingSteam = this.ports.clock.every(STEAM_STATUS_MS, () => this.readSteamStatus());
    }
    return this.steam;
  }

  choose(id: BackendId, backend: Backend): void {
    if (id !== this.id) this.stopBrowsing();
    [this.id, this.current] = [id, backend];
    this.updateBrowsing();
  }

  watchNearby(on: boolean): void {
    this.wantsNearby = on;
    this.updateBrowsing();
  }

  /** In a session there is no list of games nearby to fill. */
  setBusy(busy: boolean): void {
    this.busy = busy;
    this.updateBrowsing();
  }

  close(): void {
    this.closed = true;
    this.stopWatchingSteam?.();
    this.stopBrowsing();
  }

  /** Polls, since the addon's callbacks for going offline abort the process. */
  private readSteamStatus(): void {
    const { isOnline, isOverlayEnabled, friends, inviteToLobby, inviteToRemotePlay } = this.social;
    const [before, online, overlay] = [this.steamStatus, isOnline?.() ?? true, isOverlayEnabled?.() ?? null];
    if (before?.online === online && before.overlay === overlay) return;
    this.steamStatus = {
      online,
      overlay,
      friends: Boolean(friends && inviteToLobby),
      remotePlay: Boolean(friends && inviteToRemotePlay),
    };
    if (online !== (before?.online ?? true)) this.events.onlineChanged(online);
    this.events.changed();
  }

  private updateBrowsing(): void {
    if (this.closed || this.busy || !this.wantsNearby) return this.stopBrowsing();
    const { clock } = this.ports;
    const browser = this.browsing ? null : this.current.browse?.();
    if (!browser) return;
    browser.games(clock.nowMs());
    const stop = clock.every(BROWSE_MS, () => {
      this.nearby = browser.games(clock.nowMs());
      this.events.changed();
    });
    this.browsing = { browser, stop };
  }

  private stopBrowsing(): void {
    this.browsing?.stop();
    this.browsing?.browser.close();
    [this.browsing, this.nearby] = [null, []];
  }
}
