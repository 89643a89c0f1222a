import { existsSync, rmSync } from 'node:fs';
import { message } from '@shared/text/message';
import { t } from '@shared/text/say';
import type { App, Shell } from '../app/app';
import { runBrowser, showPage } from './browser/run';
import { HELP, type Launch, parseCommandLine, USAGE_EXIT_CODE } from './command-line';
import { NODE_EXAMINER, runDoctor } from './doctor/run';
import { launchElectron } from './electron/launcher';
import { createExit, onStopSignal, tolerateClosedOutput } from './exit';
import { recordFatal } from './fatal';
import { runHeadless } from './headless/run';
import { type Layout, layoutAround } from './layout';
import { runReplay } from './replay';
import { reportPath, SelfTest } from './self-test/self-test';
import { profileFolder, startApp, VERSION } from './start-app';

let profile: string | null = null;
let game: App | null = null;
let selfTest: SelfTest | null = null;
let failed = false;

const exit = createExit(async () => game?.close());

function onFatal(error: unknown): void {
  if (failed) return;
  failed = true;
  // A shell that is already leaving must not report success.
  process.on('exit', () => (process.exitCode = 1));
  console.error(recordFatal(error, profileFolder(profile), VERSION));
  exit(1);
  selfTest?.fail(error);
}

/** In Electron if that can be had, and otherwise in the browser. */
async function runSelfTest(launch: Launch, args: string[], { appFolder, pageFolder }: Layout): Promise<void> {
  rmSync(reportPath(launch), { force: true });
  const ended = launch.command === 'electron' ? await launchElectron(appFolder, ['--self-test', ...args]) : null;
  // An Electron that has written a report did start, however soon it failed.
  const reported = existsSync(reportPath(launch));
  if (ended?.ok || reported) {
    exit(ended?.ok && reported ? ended.value : 1);
    return;
  }
  const quit = (): void => exit(selfTest?.finish());
  selfTest = new SelfTest(launch, quit);
  onStopSignal(quit);
  if (ended) selfTest.report.add('selfTest', 'note', message('selfTest.noElectron', { detail: ended.error }));
  await selfTest.examineSteam(NODE_EXAMINER);
  game = startApp(selfTest.gameOptions, { draws: true, clipboard: null, quit });
  await showPage(selfTest.start(game, 'browser', onFatal), launch, pageFolder);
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
  const layout = layoutAround(import.meta.url);
  if (launch.selfTest) return runSelfTest(launch, args, layout);
  const { appFolder, pageFolder } = layout;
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
