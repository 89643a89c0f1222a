import { message } from '@shared/text/message';
import type { Finding } from '../doctor/finding';
import { ANSWER_TIMEOUT_MS, AUTOMATIC_CHECKS, checkWindow } from './automatic-checks';
import { guidedChecks } from './guided-checks';
import type { Probes } from './probes';
import type { Report } from './report';

/** The doctor only notes what the game can do without. A package that lacks it has still failed its test. */
export function addFinding(report: Report, finding: Finding): void {
  if (finding.type === 'usable') return;
  if (finding.type === 'failed')
    report.add('steam', 'failed', message('selfTest.steam.failed', { problem: finding.problem, mend: finding.mend }));
  else report.add('steam', finding.type === 'degraded' ? 'failed' : finding.type, finding.text);
}

async function appendDiagnostics({ app, page }: Probes, report: Report): Promise<void> {
  const facts = await page.measure('facts', ANSWER_TIMEOUT_MS);
  const reply = facts && (await app.request('diagnosticReport', facts));
  if (reply?.ok) report.append(reply.value);
}

/** Every check that needs the running game. Resolves to whether there is a page to show the result on. */
export async function runChecks(probes: Probes, report: Report, guided: boolean): Promise<boolean> {
  report.begin('window');
  const [verdict, text] = await checkWindow(probes);
  report.add('window', verdict, text);
  if (text.code === 'selfTest.window.missing') {
    for (const [check] of AUTOMATIC_CHECKS) report.add(check, 'skipped', message('selfTest.needsWindow'));
    report.begin(null);
    return false;
  }
  for (const [check, run] of AUTOMATIC_CHECKS) {
    report.begin(check);
    report.add(check, ...(await run(probes)));
  }
  await appendDiagnostics(probes, report);
  for (const [check, run] of await guidedChecks(probes)) {
    report.begin(check, 'guided');
    if (guided) report.add(check, ...(await run()));
    else report.add(check, 'skipped', message('selfTest.unattended'));
  }
  report.begin(null);
  return true;
}
