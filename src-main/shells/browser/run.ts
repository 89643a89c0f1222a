import open from 'open';
import { describeError } from '@shared/core/result';
import { t } from '@shared/text/say';
import type { App, Shell } from '../../app/app';
import type { Launch } from '../command-line';
import { createExit, onStopSignal } from '../exit';
import type { PageApp } from '../page/link';
import { onPageRebuilt, readWatch } from '../page/watch';
import { servePage } from './server';

async function openInBrowser(url: string): Promise<void> {
  try {
    await open(url);
  } catch (error) {
    console.error(t('cli.noBrowser', { detail: describeError(error) }));
  }
}

/** Serves the page, prints its URL and opens it. */
export async function showPage(app: PageApp, launch: Launch, pageFolder: string): Promise<void> {
  const watch = readWatch(process.env);
  const server = await servePage(app, pageFolder, watch ?? undefined);
  // With `watch` in its URL, a page that loses its socket reloads as soon as the server answers.
  const url = watch ? `${server.url}&watch` : server.url;
  if (watch) onPageRebuilt(pageFolder, server.dropPages);
  console.log(url);
  if (launch.openBrowser && !watch?.restarted) await openInBrowser(url);
}

/** Runs the browser shell as the whole of this process. */
export async function runBrowser(start: (shell: Shell) => App, launch: Launch, pageFolder: string): Promise<void> {
  const exit = createExit(() => app.close());
  const app = start({
    draws: true,
    languages: [Intl.DateTimeFormat().resolvedOptions().locale],
    clipboard: null,
    quit: () => exit(),
  });
  onStopSignal(() => exit());
  if (launch.lobby !== null) app.connectLobby(launch.lobby);
  await showPage(app, launch, pageFolder);
}
