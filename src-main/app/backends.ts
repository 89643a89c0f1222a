import type { SteamStatus } from '@shared/bridge/friends';
import { cleanName } from '@shared/bridge/names';
import type { BackendId } from '@shared/bridge/settings';
import type { NearbyGame, PlayerId } from '@shared/bridge/view';
import { Cadence } from '@shared/core/cadence';
import { ok, type Result } from '@shared/core/result';
import { type Message, message } from '@shared/text/message';
import type { SteamAccount } from '../transport/steam/account';
import type { SteamSocial } from '../transport/steam/social';
import type { InviteEvents, SteamBackend } from '../transport/steam/steam-backend';
import type { Backend, Browser } from '../transport/transport';
import type { Ports } from './ports';

const BROWSE_MS = 250;
const STEAM_STATUS_MS = 500;

/** Which backend is chosen, whether Steam is there, and the games nearby. */
export class Backends {
  id: BackendId = 'local';
  current: Backend;
  nearby: NearbyGame[] = [];
  /** A script's `nearby` is always kept up. A page asks. */
  wantsNearby: boolean;
  steamStatus: SteamStatus | null = null;
  private readonly statusReads = new Cadence();
  private steam: Result<SteamBackend, Message>;
  private browsing: { browser: Browser; stop: () => void } | null = null;

  constructor(
    private readonly ports: Ports,
    private readonly invites: InviteEvents,
    private readonly onSignIn: (account: SteamAccount) => void,
  ) {
    this.wantsNearby = !ports.shell.draws;
    this.current = ports.backends.local;
    this.steam = this.openSteam();
    // Someone at a window who has Steam wants it. A script gets the same start on every machine.
    if (this.steam.ok && ports.shell.draws) this.choose('steam', this.steam.value);
  }

  get steamProblem(): Message | null {
    return this.steam.ok ? null : this.steam.error;
  }

  /** Steam's, whichever backend is chosen. */
  get devices(): SteamBackend['devices'] {
    return this.steam.ok ? this.steam.value.devices : undefined;
  }

  /** Steam's too. It has no parts without Steam. */
  get social(): SteamSocial {
    return this.steam.ok ? this.steam.value.social : {};
  }

  nameOf(id: PlayerId): string | null {
    return cleanName(this.social.friends?.nameOf(id) ?? '') || null;
  }

  /** Polls, since the addon's callbacks for going offline abort the process. Returns any news for the player. */
  readSteamStatus(): Message | null {
    if (!this.steam.ok || !this.statusReads.due(this.ports.clock.nowMs(), STEAM_STATUS_MS)) return null;
    const { isOnline, isOverlayEnabled, friends, inviteToLobby } = this.social;
    const [wasOnline, online] = [this.steamStatus?.online ?? true, isOnline?.() ?? true];
    this.steamStatus = { online, overlay: isOverlayEnabled?.() ?? null, friends: Boolean(friends && inviteToLobby) };
    return online === wasOnline ? null : message(online ? 'log.steamOnline' : 'log.steamOffline');
  }

  /** Tries Steam again if it was not there before. */
  open(id: BackendId): Result<Backend, Message> {
    if (id !== 'steam') return ok(this.ports.backends[id]);
    if (!this.steam.ok) this.steam = this.openSteam();
    return this.steam;
  }

  choose(id: BackendId, backend: Backend): void {
    if (id !== this.id) this.stopBrowsing();
    [this.id, this.current] = [id, backend];
  }

  browse(onChange: () => void): void {
    const { clock } = this.ports;
    const browser = this.browsing ? null : this.current.browse?.();
    if (!browser) return;
    browser.games(clock.nowMs());
    const stop = clock.every(BROWSE_MS, () => {
      this.nearby = browser.games(clock.nowMs());
      onChange();
    });
    this.browsing = { browser, stop };
  }

  stopBrowsing(): void {
    this.browsing?.stop();
    this.browsing?.browser.close();
    [this.browsing, this.nearby] = [null, []];
  }

  private openSteam(): Result<SteamBackend, Message> {
    const steam = this.ports.openSteam(this.invites);
    if (steam.ok) this.onSignIn(steam.value.account);
    return steam;
  }
}
