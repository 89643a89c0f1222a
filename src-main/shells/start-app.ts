import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';
import { describeError, fail, ok, type Result } from '@shared/core/result';
import { type Message, message } from '@shared/text/message';
import { t } from '@shared/text/say';
import manifest from '../../package.json';
import type { App, AppOptions, Shell } from '../app/app';
import { createApp } from '../app/create-app';
import { NetLog } from '../app/net-log';
import type { Ports } from '../app/ports';
import { DERBY_SIMULATION } from '../derby/simulation';
import { machineIdOf } from '../profile/machine-id';
import { nodeDisk } from '../profile/node-disk';
import { loadSecret, SECRET_FILE } from '../profile/secret';
import { identityOf, KEY_BYTES } from '../transport/local/identity';
import { localBackend } from '../transport/local/local-backend';
import type { Network } from '../transport/local/network';
import { nodeNetwork } from '../transport/local/node-network';
import { connectSteam } from '../steam/addon';
import { readAppId } from '../steam/app-id';
import { openSteam, type SteamPorts } from '../transport/steam/steam-backend';
import type { GameOptions } from './command-line';
import { inputManifestFile, type SteamOptions, whyReadOnly } from './steam-setup';
import { describeSystem } from './system';
import { systemClock } from './system-clock';

export const VERSION: string = manifest.version;

/** The package's root is two folders above this module, both in the source and in the build. */
const APP_FOLDER = join(fileURLToPath(import.meta.url), '..', '..', '..');
const APP_ID_FILE = join(APP_FOLDER, 'steam_appid.txt');

/** A packaged program knows its app id. Any other reads `steam_appid.txt`, and without one leaves it to Steam. */
function chooseAppId(releaseAppId: number | undefined): Result<number | undefined, Message> {
  if (releaseAppId !== undefined || !existsSync(APP_ID_FILE)) return ok(releaseAppId);
  return readAppId(readFileSync(APP_ID_FILE), APP_ID_FILE);
}

function steamPorts(options: SteamOptions): SteamPorts {
  const manifestFile = inputManifestFile(APP_FOLDER, options.appId !== undefined, process.platform);
  return {
    nowMs: systemClock.nowMs,
    wait,
    connect: (events) => {
      const appId = chooseAppId(options.appId);
      const connected = appId.ok ? connectSteam(appId.value, events, manifestFile) : appId;
      if (!connected.ok) return connected;
      const { account, devices } = connected.value;
      return ok({ ...connected.value, account: { ...account, readOnly: whyReadOnly(options, devices?.appId) } });
    },
  };
}

export function profileFolder(profile: string | null): string {
  return resolve(profile ?? envPaths('moonshot-derby', { suffix: '' }).data);
}

export function realPorts(options: AppOptions & SteamOptions, shell: Shell, folder: string, network: Network): Ports {
  const disk = nodeDisk(folder);
  const log = (warning: Message): void => new NetLog(disk, systemClock.dateMs).add(warning);
  const identity = identityOf(loadSecret(disk, () => randomBytes(KEY_BYTES), log));
  return {
    version: VERSION,
    system: describeSystem(),
    options,
    shell,
    clock: systemClock,
    random: Math.random,
    disk,
    machine: machineIdOf(disk.pathOf(SECRET_FILE)),
    simulation: DERBY_SIMULATION,
    backends: { local: localBackend({ network, identity, randomBytes, version: VERSION }) },
    openSteam: (invites) =>
      options.noSteam ? fail(message('steam.turnedOff')) : openSteam(steamPorts(options), invites),
  };
}

/** The app on this machine's own clock, disk, sockets and Steam. */
export function startApp(options: GameOptions & SteamOptions, shell: Shell): App {
  const folder = profileFolder(options.profile);
  try {
    return createApp(realPorts(options, shell, folder, nodeNetwork(options.loopback)));
  } catch (error) {
    throw new Error(t('cli.badProfile', { folder, detail: describeError(error) }), { cause: error });
  }
}
