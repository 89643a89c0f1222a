import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { stopAll, temporaryFolder } from '../../../tests/support/processes';
import { beginProbation, chooseOverlay, hasFreshMarker, PAUSE_DAYS, PROBATION_MS } from './overlay';

afterEach(stopAll);

const WINDOWS = { platform: 'win32', env: {}, ozonePlatform: '', wanted: true, steamIsOn: true, crashedLately: false };
const linux = (XDG_SESSION_TYPE, ozonePlatform = '') => ({
  platform: 'linux',
  env: { LD_PRELOAD: ':/steam/ubuntu12_64/gameoverlayrenderer.so', XDG_SESSION_TYPE },
  ozonePlatform,
});

it.each([
  [{}, 'on'],
  [{ wanted: false }, 'unwanted'],
  [{ steamIsOn: false }, 'noSteam'],
  [{ crashedLately: true }, 'crashed'],
  [{ platform: 'darwin' }, 'unsupported'],
  [{ platform: 'linux' }, 'notPreloaded'],
  [linux('x11'), 'on'],
  [linux('wayland'), 'wayland'],
  [linux('wayland', 'x11'), 'on'],
  [linux('x11', 'wayland'), 'wayland'],
])('with %j the overlay’s switches are: %s', (facts, choice) => {
  expect(chooseOverlay({ ...WINDOWS, ...facts })).toBe(choice);
});

it('counts a start as crashed until it has lasted, and forgets a crash in the end', () => {
  const [marker, nowMs] = [join(temporaryFolder(), 'marker'), Date.now()];
  vi.useFakeTimers();
  beginProbation(marker);
  const afterDays = (days) => hasFreshMarker(marker, nowMs + days * 86_400_000);
  expect([0, PAUSE_DAYS - 1, PAUSE_DAYS + 1].map(afterDays)).toEqual([true, true, false]);
  vi.advanceTimersByTime(PROBATION_MS);
  expect(afterDays(0)).toBe(false);
});
