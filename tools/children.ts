import { type ChildProcess, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { CLI_FILE } from './paths';

/** Keeps a game away from the real Steam client, unless `env` is a Practice Steam account's or `args` ask with `--steam`. */
export function withoutRealSteam(args: string[], env: Record<string, string | undefined>): string[] {
  const asked = args.includes('--steam') || env.PRACTICE_STEAM_ACCOUNT !== undefined;
  return asked ? args.filter((argument) => argument !== '--steam') : [...args, '--no-steam'];
}

/** Starts the built `moonshot-derby`, with `env` added to this process's environment. */
export function startGame(args: string[], env: Record<string, string>, stdio: SpawnOptions['stdio']): ChildProcess {
  return spawn(process.execPath, [CLI_FILE, ...withoutRealSteam(args, env)], {
    env: { ...process.env, ...env },
    stdio,
  });
}

/** Asks a game to leave, and waits for it. The game has its own deadline for that. */
export async function stopGame(game: ChildProcess): Promise<void> {
  if (game.exitCode !== null || game.signalCode !== null) return;
  game.kill('SIGTERM');
  await once(game, 'exit');
}
