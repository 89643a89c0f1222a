import type { Controller } from '../model/devices';
import type { SteamId, SteamWorld } from '../world';
import { type Arguments, u32 } from './wire';

/** A `Controller`, as in ../shim/input.c. An action's bit is its handle. */
function layOut({ type, held, x, y }: Controller, actions: string[]): Buffer {
  const heldBits = held.reduce((bits, name) => bits | (1 << (actions.indexOf(name) + 1)), 0) >>> 0;
  return Buffer.concat([u32(type), u32(heldBits), Buffer.from(Float32Array.of(x, y).buffer)]);
}

export const DEVICE_CALLS = {
  isOnDeck: (world: SteamWorld, me: SteamId): boolean => world.devices(me).onDeck,
  getActionHandle: (world: SteamWorld, me: SteamId, args: Arguments): number =>
    world.devices(me).actions.indexOf(args.text()) + 1,
  readControllers: (world: SteamWorld, me: SteamId): Buffer => {
    const devices = world.devices(me);
    devices.inputFrames++;
    return Buffer.concat(devices.controllers.map((controller) => layOut(controller, devices.actions)));
  },
  showFloatingKeyboard: (world: SteamWorld, me: SteamId, args: Arguments): boolean => {
    const devices = world.devices(me);
    devices.keyboardRequests.push([args.int(), args.int(), args.int(), args.int()]);
    return devices.hasKeyboard;
  },
};
