import { join } from 'node:path';
import { PARK_IDS, type ParkId } from '@shared/game/content/parks';
import { enter } from '../../bench/renderer/parks';
import type { ProbedPage } from '../../bench/renderer/rig';
import { restyle, save } from './camera';
import { clipEndingAt, type Moment, MOMENTS, type Role, ROLES } from './moments';

export type Scene = readonly [ParkId, Moment, Role];

/** Going from park to park gives up a run each time, and says so. Labels would make way even for a clear toast. */
const NO_TOASTS = '#app > [aria-live] { display: none }';
const PARK_ALONE = '#app > :not(.park-stage), .park-stage > :not(canvas) { opacity: 0 }';
const PARK_PICTURE = { width: 480, height: 300 };

export const EVERY_SCENE: Record<string, Scene> = Object.fromEntries(
  PARK_IDS.flatMap((park) =>
    (Object.keys(ROLES) as Role[]).flatMap((role) =>
      (Object.keys(MOMENTS) as Moment[]).map((moment) => [`${park}-${role}-${moment}`, [park, moment, role] as const]),
    ),
  ),
);

export async function photographPlay(
  probed: ProbedPage,
  folder: string,
  scenes: Record<string, Scene>,
  rules = NO_TOASTS,
): Promise<void> {
  await restyle(probed.page, rules);
  let entered: ParkId | null = null;
  for (const [name, [park, moment, role]] of Object.entries(scenes)) {
    if (park !== entered) await enter(probed, (entered = park));
    await probed.probe.evaluate((it, clip) => it.still(clip), clipEndingAt(park, moment, role));
    await save(probed.page, join(folder, `${name}.jpg`));
  }
}

/** What the lobby chooses a park from: the batter's view of a ball in flight, with nothing over it. */
export async function photographParks(probed: ProbedPage, folder: string): Promise<void> {
  await probed.page.setViewportSize(PARK_PICTURE);
  const scenes = Object.fromEntries(PARK_IDS.map((park) => [park, [park, 'flight', 'batter'] as const]));
  await photographPlay(probed, folder, scenes, PARK_ALONE);
}
