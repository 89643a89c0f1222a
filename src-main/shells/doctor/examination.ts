import { attempt, firstLine, ok, type Result } from '@shared/core/result';
import { message } from '@shared/text/message';
import { addonPump, type Binding, FRIENDS_ONLY, load, type Lobby, LOBBY_SIZE } from '../../steam/addon';
import { wrapWorkshop } from '../../steam/addon-workshop';
import { openFlatApi } from '../../steam/flat-api';
import { inputManifestFile } from '../steam-setup';
import { type AppIds, findAppId } from './app-id';
import { type Fault, fault, type Tell, timeUntil, within } from './finding';
import { examineFlatApi } from './flat-trials';
import { entryOf, observe } from './observations';
import { checkPlatform, thisPlatform } from './platform';
import { examineWorkshop } from './result-trials';

export const STEP_TIMEOUT_MS = 8000;
const WAITED = { seconds: STEP_TIMEOUT_MS / 1000 };

function signIn(steamworks: ReturnType<typeof load>, { appId, source, passed }: AppIds): Result<Binding, Fault> {
  const started = attempt(() => steamworks.init(passed));
  if (!started.ok)
    return fault('doctor.noSteam', 'doctor.noSteam.mend', { detail: started.error, appId: String(appId) });
  const binding = started.value;
  if (binding.localplayer.getSteamId().accountId === 0) return fault('doctor.signedOut', 'doctor.signedOut.mend');
  const actual = binding.utils.getAppId();
  if (actual === appId) return ok(binding);
  return fault('doctor.otherAppId', 'doctor.otherAppId.mend', { actual: String(actual), appId: String(appId), source });
}

/** The checks, in order, as far as the first that fails. */
export class Examination {
  private lobby: Lobby | null = null;

  constructor(
    private readonly appFolder: string,
    private readonly tell: Tell,
    private readonly packaged = false,
  ) {}

  async run(): Promise<Result<undefined, Fault>> {
    const steam = this.reachSteam();
    if (!steam.ok) return steam;
    const binding = steam.value;
    const me = binding.localplayer.getSteamId().steamId64;
    const lobby = await this.makeLobby(binding);
    if (!lobby.ok) return lobby;
    const written = await this.writeSeat(lobby.value, String(me));
    if (!written.ok) return written;
    await observe(binding, lobby.value, this.tell);
    this.tell('note', message('doctor.language', { language: binding.apps.currentGameLanguage() }));
    const manifestFile = inputManifestFile(this.appFolder, this.packaged, process.platform);
    const context = { binding, pump: addonPump(), lobbyId: lobby.value.id, manifestFile };
    await examineFlatApi(openFlatApi(), context, this.tell);
    await examineWorkshop(wrapWorkshop(binding), this.tell);
    this.leave();
    const isOut = (): boolean => lobby.value.getMembers().every(({ steamId64 }) => steamId64 !== me);
    if ((await timeUntil(isOut, STEP_TIMEOUT_MS)) === null)
      return fault('doctor.stillIn', 'doctor.restart.mend', WAITED);
    this.tell('ok', message('doctor.left'));
    return ok();
  }

  /** Call it however the run ends. */
  leave(): void {
    this.lobby?.leave();
    this.lobby = null;
  }

  private reachSteam(): Result<Binding, Fault> {
    const platform = checkPlatform(thisPlatform());
    if (!platform.ok) return platform;
    this.tell('ok', platform.value);
    const addon = attempt(load);
    if (!addon.ok) return fault('doctor.noAddon', 'doctor.noAddon.mend', { detail: addon.error });
    this.tell('ok', message('doctor.addon'));
    const ids = findAppId(this.appFolder, this.tell);
    if (!ids.ok) return ids;
    this.tell('ok', message('doctor.appId', { appId: String(ids.value.appId), source: ids.value.source }));
    const steam = signIn(addon.value, ids.value);
    if (steam.ok) this.tell('ok', message('doctor.steam', { name: steam.value.localplayer.getName() }));
    return steam;
  }

  private async makeLobby({ matchmaking }: Binding): Promise<Result<Lobby, Fault>> {
    const startMs = performance.now();
    try {
      // One that comes too late is still kept, so that it is left.
      const made = matchmaking.createLobby(FRIENDS_ONLY, LOBBY_SIZE).then((lobby) => (this.lobby = lobby));
      const lobby = await within(made, STEP_TIMEOUT_MS);
      if (!lobby) return fault('doctor.lobbyUnanswered', 'doctor.online.mend', WAITED);
      this.tell('ok', message('doctor.lobby', { ms: performance.now() - startMs }));
      return ok(lobby);
    } catch (error) {
      return fault('doctor.lobbyRefused', 'doctor.online.mend', { detail: firstLine(error) });
    }
  }

  private async writeSeat(lobby: Lobby, me: string): Promise<Result<undefined, Fault>> {
    if (!lobby.setData('P0', me)) return fault('doctor.writeRefused', 'doctor.online.mend');
    const isRead = (): boolean => entryOf(lobby, 'P0')?.[1] === me;
    const atOnce = isRead();
    const ms = await timeUntil(isRead, STEP_TIMEOUT_MS);
    if (ms === null) return fault('doctor.writeLost', 'doctor.online.mend', WAITED);
    this.tell('ok', message('doctor.wrote', { ms }));
    this.tell('note', message('doctor.ownWrite', { atOnce: String(atOnce) }));
    this.tell('note', message('doctor.casing', { key: entryOf(lobby, 'P0')?.[0] ?? '' }));
    return ok();
  }
}
