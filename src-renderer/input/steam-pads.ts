import type { Bridge } from '@shared/bridge/contract';
import type { SteamPad } from '@shared/bridge/devices';
import { PAD } from './pad-layout';
import { FIRST_STEAM_INDEX, type PadReading, setSteamPads } from './pads';

function readingOf({ playstation, held, axes }: SteamPad, place: number, timestamp: number): PadReading {
  return {
    id: playstation ? 'Steam Input (PlayStation)' : 'Steam Input',
    index: FIRST_STEAM_INDEX + place,
    connected: true,
    mapping: 'standard',
    timestamp,
    axes,
    buttons: Array.from({ length: PAD.home }, (_, button) => ({ pressed: held.includes(button) })),
  };
}

/** Takes Steam Input's controllers from the app, since Steam may hide them from the page. */
export function followSteamPads(bridge: Bridge): void {
  bridge.subscribe((event) => {
    if (event.type !== 'pads') return;
    // The date is the one clock that both processes share. With it, a press loses nothing on its way here.
    const timestamp = performance.now() - Math.max(0, Date.now() - event.dateMs);
    setSteamPads(event.pads.map((pad, place) => readingOf(pad, place, timestamp)));
  });
  void bridge.request('watchSteamPads', {});
}
