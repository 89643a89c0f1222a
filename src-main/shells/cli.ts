import { t } from '@shared/text/say';
import type { App, Shell } from '../app/app';
import { runBrowser } from './browser/run';
import { HELP, parseCommandLine, USAGE_EXIT_CODE } from './command-line';
import { runDoctor } from './doctor/run';
import { launchElectron } from './electron/launcher';
import { createExit, tolerateClosedOutput } from './exit';
import { recordFatal } from './fatal';
import { runHeadless } from './headless/run';
import { layoutAround } from './layout';
import { runReplay } from './replay';
import { profileFolder, startApp, VERSION } from './start-app';

let profile: string | null = null;
let game: App | null = null;
let failed = false;

const exit = createExit(
  async () => game?.close(),
  (code) => process.exit(code),
);

function onFatal(error: unknown): void {
  if (failed) return;
  failed = true;
  // A shell that is already leaving must not report success.
  process.on('exit', () => (process.exitCode = 1));
  console.error(recordFatal(error, profileFolder(profile), VERSION));
  exit(1);
}

async function main(args: string[]): Promise<void> {
  const parsed = parseCommandLine(args);
  if (!parsed.ok) {
    console.error(t('cli.seeHelp', { problem: parsed.error }));
    exit(USAGE_EXIT_CODE);
    return;
  }
  const launch = parsed.value;
  profile = launch.options.profile;
  const { appFolder, pageFolder } = layoutAround(import.meta.url);
  const start = (shell: Shell): App => (game = startApp(launch.options, shell));
  switch (launch.command) {
    case 'help': {
      console.log(HELP);
      return;
    }
    case 'version': {
      console.log(VERSION);
      return;
    }
    case 'replay': {
      exit(runReplay(launch.file ?? ''));
      return;
    }
    case 'doctor': {
      exit(await runDoctor(appFolder));
      return;
    }
    case 'headless':
      return runHeadless(start, launch);
    case 'browser':
      return runBrowser(start, launch, pageFolder);
    case 'electron': {
      const ended = await launchElectron(appFolder, args);
      if (ended.ok) {
        exit(ended.value);
        return;
      }
      console.error(t('cli.noElectron', { detail: ended.error }));
      return runBrowser(start, launch, pageFolder);
    }
  }
}

tolerateClosedOutput();
process.on('uncaughtException', onFatal);
main(process.argv.slice(2)).catch(onFatal);
