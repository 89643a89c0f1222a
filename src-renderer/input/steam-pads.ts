import type { Bridge } from '@shared/bridge/contract';
import type { SteamPad } from '@shared/bridge/devices';
import { AppClock } from './app-clock';
import { installOverlayGate, setOverlayOpen } from './overlay-gate';
import { PAD } from './pad-layout';
import { setSteamPads } from './pad-polling';
import { FIRST_STEAM_INDEX, type PadReading } from './pads';

function readingOf({ number, playstation, held, axes }: SteamPad, timestamp: number): PadReading {
  return {
    id: playstation ? 'Steam Input (PlayStation)' : 'Steam Input',
    index: FIRST_STEAM_INDEX + number,
    connected: true,
    mapping: 'standard',
    timestamp,
    axes,
    buttons: Array.from({ length: PAD.home }, (_, button) => ({ pressed: held.includes(button) })),
  };
}

/** Takes Steam Input's controllers from the app, since Steam may hide them from the page, and news of the overlay. */
export function followSteamPads(bridge: Bridge): void {
  const appClock = new AppClock();
  installOverlayGate();
  bridge.subscribe((event) => {
    if (event.type === 'overlay') setOverlayOpen(event.open);
    if (event.type !== 'pads') return;
    appClock.observe(event.readAtMs, performance.now());
    const timestamp = appClock.toPageMs(event.changedAtMs);
    setSteamPads(event.pads.map((pad) => readingOf(pad, timestamp)));
  });
  void bridge.request('watchSteamPads', {});
}
