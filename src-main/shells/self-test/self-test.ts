import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { ReportLine } from '@shared/bridge/self-test';
import { describeError } from '@shared/core/result';
import { message } from '@shared/text/message';
import { t } from '@shared/text/say';
import type { App } from '../../app/app';
import { nodeDisk } from '../../profile/node-disk';
import { openFlatApi } from '../../steam/flat-api';
import type { GameOptions, Launch } from '../command-line';
import { hasSteamKeyboard } from '../doctor/flat-trials';
import { type Examiner, supervise } from '../doctor/run';
import type { PageApp } from '../page/link';
import { profileFolder, VERSION } from '../start-app';
import type { SteamOptions } from '../steam-setup';
import { describeSystem } from '../system';
import { addFinding, runChecks } from './checks';
import { PageChannel } from './page-channel';
import { type Probes, recordTimerGaps } from './probes';
import { formatLine, Report } from './report';

const REPORT_FILE = 'self-test-report.txt';
const SCRATCH_FOLDER = 'self-test';

export function reportPath({ options }: Launch): string {
  return join(profileFolder(options.profile), REPORT_FILE);
}

/** One self-test. A shell calls `examineSteam`, starts the game with `gameOptions`, calls `start`, and at last `finish`. */
export class SelfTest {
  readonly report: Report;
  /** The game runs on a new profile inside the player's, so that it changes nothing of theirs. */
  readonly gameOptions: GameOptions & SteamOptions;
  private readonly page: PageChannel;
  private exitCode: number | null = null;

  constructor(
    private readonly launch: Launch,
    private readonly quit: () => void,
  ) {
    const disk = nodeDisk(profileFolder(launch.options.profile));
    const scratch = disk.pathOf(SCRATCH_FOLDER);
    rmSync(scratch, { recursive: true, force: true });
    this.gameOptions = { ...launch.options, profile: scratch, scratch: true, speed: 1 };
    this.page = new PageChannel(quit);
    const onChange = (added: ReportLine | null): void => {
      if (this.exitCode !== null) return;
      disk.write(REPORT_FILE, this.report.text);
      if (!added) return;
      console.log(formatLine(added));
      this.page.show({ lines: [...this.report.lines] });
    };
    this.report = new Report(t('selfTest.reportHeading', { version: VERSION, system: describeSystem() }), onChange);
  }

  /** The doctor's steps. They come before the game signs in, so that Steam never has two processes for one game. */
  async examineSteam(examiner: Examiner): Promise<void> {
    const { report, launch } = this;
    report.begin('steam');
    if (launch.options.noSteam) report.add('steam', 'skipped', message('selfTest.steam.off'));
    else addFinding(report, (await supervise(examiner, (finding) => addFinding(report, finding))).verdict);
    report.begin('window');
  }

  /** Begins the other checks, and gives the app that the page is to be linked to. */
  start(app: App, overlay: Probes['overlay'], onFatal: (error: unknown) => void): PageApp {
    this.run(app, overlay).catch(onFatal);
    return { ...app, selfTest: this.page };
  }

  /** For an error that ends the game. */
  fail(error: unknown): void {
    this.report.add('selfTest', 'failed', message('selfTest.fatal', { detail: describeError(error) }));
  }

  /** Call it however the process ends. Gives the exit code. */
  finish(): number {
    if (this.exitCode !== null) return this.exitCode;
    this.report.quit();
    console.log(`\n${this.report.summary}\n${t('selfTest.written', { path: reportPath(this.launch) })}`);
    return (this.exitCode = this.report.failures > 0 ? 1 : 0);
  }

  private async run(app: App, overlay: Probes['overlay']): Promise<void> {
    const { page, report, launch } = this;
    const state = await app.request('getState', {});
    const problem = state.ok ? state.value.steamProblem : state.error;
    if (problem && !launch.options.noSteam) report.add('steam', 'failed', message('selfTest.steam.game', { problem }));
    const status = problem ? null : openFlatApi().overlayStatus;
    if (status?.ok === false)
      report.add('steam', 'failed', message('selfTest.steam.gameFlat', { detail: status.error }));
    const probes: Probes = {
      app,
      page,
      overlay,
      isOverlayHooked: () => (status?.ok ? status.value.IsOverlayEnabled() : null),
      hasSteamKeyboard: hasSteamKeyboard(),
      recordTimerGaps,
    };
    const guided = launch.selfTest === 'guided';
    if ((await runChecks(probes, report, guided)) && guided) {
      page.show({ reportPath: reportPath(launch) });
      await page.ask('done');
    }
    this.quit();
  }
}
