import type { App, Shell } from '../../app/app';
import type { Launch } from '../command-line';
import { createExit, onStopSignal } from '../exit';
import { createHeadlessPlayer } from './player';

/** Runs the headless shell as the whole of this process. */
export async function runHeadless(start: (shell: Shell) => App, launch: Launch): Promise<void> {
  const exit = createExit(() => player.close());
  const player = createHeadlessPlayer(start({ draws: false, clipboard: null, quit: () => exit() }), process.stdout);
  onStopSignal(() => exit());
  // With nobody reading, nobody is in charge of this player.
  process.stdout.on('error', () => exit());
  await player.play(process.stdin, launch.lobby);
  exit();
}
