// A report gets pasted in public. So nothing is searched for and removed: only what is known to be harmless goes in.
import { MAX_TEXT_LENGTH } from '@shared/bridge/contract';
import type { PageFacts } from '@shared/bridge/devices';
import type { AppState, LogLine } from '@shared/bridge/view';
import type { Message, MessageValues } from '@shared/text/message';
import { say, t } from '@shared/text/say';
import { PROTOCOL } from '../session';
import type { SteamDevices } from '../steam/devices';

const HIDDEN = '…';
/** A port is not among them, since it can be the whole of a code. */
const HARMLESS_NUMBERS = ['seat', 'number', 'seed', 'frame', 'length', 'limit', 'line', 'column'];
/** These choose the words of the line about Steam's writes being held back. */
const READ_ONLY_REASONS = ['testApp', 'scratchProfile', 'selfTest'];
const VERSION = /^\d{1,3}\.\d{1,3}\.\d{1,3}$/;
/** The system's and Steam's own words quote paths and addresses, so only these are kept of them. */
const KNOWN_CAUSES = new RegExp(
  [
    String.raw`\bE(?:ACCES|ADDRINUSE|ADDRNOTAVAIL|BUSY|CONNREFUSED|CONNRESET|HOSTUNREACH|NETUNREACH)\b`,
    String.raw`\bE(?:NOENT|NOSPC|NOTFOUND|PERM|ROFS|TIMEDOUT)\b|\bGLIBC_2\.\d\d\b`,
    'steamclient|Unsupported OS|access denied|timed out|limit exceeded|IO failure',
  ].join('|'),
);
/** As Chromium and Firefox write them. The rest of a pad's id can be a name that its owner gave it. */
const USB_IDS = /Vendor: ([\da-f]{4}) Product: ([\da-f]{4})|^([\da-f]{1,4})-([\da-f]{1,4})-/i;

export interface ReportSources {
  state: AppState;
  system: string;
  steam: Pick<SteamDevices, 'appId' | 'mode'> | undefined;
  steamPads: number;
  log: LogLine[];
  page: PageFacts;
}

function harmlessValue(name: string, value: MessageValues[string]): MessageValues[string] {
  if (typeof value === 'object') return harmless(value);
  if (typeof value === 'number') return HARMLESS_NUMBERS.includes(name) ? value : HIDDEN;
  if (name === 'detail') return KNOWN_CAUSES.exec(value)?.[0] ?? HIDDEN;
  if (name === 'reason' && READ_ONLY_REASONS.includes(value)) return value;
  return (name === 'host' || name === 'you') && VERSION.test(value) ? value : HIDDEN;
}

function harmless({ code, values = {} }: Message): Message {
  const kept = Object.entries(values).map(([name, value]) => [name, harmlessValue(name, value)] as const);
  return { code, values: Object.fromEntries(kept) };
}

function describePad({ id, mapping }: PageFacts['pads'][number]): string {
  const model = USB_IDS.exec(id)?.slice(1).filter(Boolean).join(':') ?? '?';
  return t('report.pad', { model, mapping });
}

/** Text for a bug report, short enough for `copyText`. The oldest lines of the log give way. */
export function diagnosticReport({ state, system, steam, steamPads, log, page }: ReportSources): string {
  const { version, table, steamProblem } = state;
  const head = t('report.text', {
    version,
    protocol: PROTOCOL,
    system,
    browser: page.browser,
    window: page.window,
    gpu: page.gpu,
    tier: page.tier,
    steam: steamProblem
      ? harmless(steamProblem)
      : t('report.steam', { appId: steam?.appId ?? 0, mode: steam?.mode ?? '' }),
    webPads: page.pads.map(describePad).join(', ') || t('report.none'),
    steamPads,
    backend: state.backend,
    status: state.status,
    seats: table?.seats.length ?? 0,
    watchers: table?.watchers.length ?? 0,
    pings: table?.seats.flatMap(({ pingMs }) => pingMs ?? []).join(', ') ?? '',
    dropped: state.dropped,
    desyncs: state.desyncs,
    settings: JSON.stringify(state.preferences),
  });
  const lines = log.map(({ message }) => say(harmless(message)));
  while (lines.length > 0 && [head, ...lines].join('\n').length > MAX_TEXT_LENGTH) lines.shift();
  return [head, ...lines].join('\n').slice(0, MAX_TEXT_LENGTH);
}
