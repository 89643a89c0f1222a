import { existsSync, readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import type { Controller } from '../model/devices';
import type { SteamId, SteamWorld } from '../world';
import { type Arguments, u32 } from './wire';

/** A `Controller`, as in ../shim/input.c. An action's bit is its handle. */
function layOut({ type, held, x, y }: Controller, actions: string[]): Buffer {
  const heldBits = held.reduce((bits, name) => bits | (1 << (actions.indexOf(name) + 1)), 0) >>> 0;
  return Buffer.concat([u32(type), u32(heldBits), Buffer.from(Float32Array.of(x, y).buffer)]);
}

/** Steam is another process, so it knows nothing of the game's working directory or of its asar. */
function loadManifest(world: SteamWorld, me: SteamId, manifestPath: string): boolean {
  if (!isAbsolute(manifestPath) || !existsSync(manifestPath)) return false;
  // Every set and action has a title, and this game's manifest names each title's token after it.
  const actions = readFileSync(manifestPath, 'utf8').match(/(?<="#)\w+/g) ?? [];
  world.setDevices(me, { manifestPath, actions });
  return true;
}

export const DEVICE_CALLS = {
  setActionManifest: (world: SteamWorld, me: SteamId, args: Arguments): boolean => loadManifest(world, me, args.text()),
  isOverlayOpen: (world: SteamWorld, me: SteamId): boolean => world.devices(me).overlayOpen,
  isOnDeck: (world: SteamWorld, me: SteamId): boolean => world.devices(me).onDeck,
  getActionHandle: (world: SteamWorld, me: SteamId, args: Arguments): number =>
    world.devices(me).actions.indexOf(args.text()) + 1,
  readControllers: (world: SteamWorld, me: SteamId): Buffer => {
    const devices = world.devices(me);
    devices.inputFrames++;
    return Buffer.concat(devices.controllers.map((controller) => layOut(controller, devices.actions)));
  },
  showFloatingKeyboard: (world: SteamWorld, me: SteamId, args: Arguments): boolean =>
    world.client.showFloatingKeyboard(me, [args.int(), args.int(), args.int(), args.int()]),
};
