import { describeError } from '@shared/core/result';
import { t } from '@shared/text/say';
import type { App, Shell } from '../app/app';
import { runBrowser } from './browser/run';
import { HELP, parseCommandLine, USAGE_EXIT_CODE } from './command-line';
import { launchElectron } from './electron/launcher';
import { createExit, tolerateClosedOutput } from './exit';
import { runHeadless } from './headless/run';
import { layoutAround } from './layout';
import { runReplay } from './replay';
import { startApp, VERSION } from './start-app';

const exit = createExit(
  () => Promise.resolve(),
  (code) => process.exit(code),
);

async function main(args: string[]): Promise<void> {
  const parsed = parseCommandLine(args);
  if (!parsed.ok) {
    console.error(t('cli.seeHelp', { problem: parsed.error }));
    exit(USAGE_EXIT_CODE);
    return;
  }
  const launch = parsed.value;
  const { appFolder, pageFolder } = layoutAround(import.meta.url);
  const start = (shell: Shell): App => startApp(launch.options, shell);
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
main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(describeError(error));
  exit(1);
});
