// The report gets pasted in public. Only values that are known to be harmless go in, and every other is left out.
import { constants } from 'node:os';
import type { CheckId, ReportLine, Verdict } from '@shared/bridge/self-test';
import { type Message, message, type MessageValues } from '@shared/text/message';
import { say, t } from '@shared/text/say';

/** The names of the values that hold our own words, or facts about the platform. */
const PUBLIC_VALUES = new Set(
  [
    'platform arch glibc needed appId actual key atOnce torn delivery features feature why before after loaded',
    'language hasFilter intact',
  ].flatMap((names) => names.split(' ')),
);
/** These hold another program's words, which can quote a path or a name. Only their technical terms are kept. */
const QUOTED_VALUES = new Set(['detail', 'how']);
const TECHNICAL_TERM = new RegExp(
  [
    ...[...Object.keys(constants.errno), ...Object.keys(constants.signals)].map((name) => String.raw`\b${name}\b`),
    String.raw`\bSteamAPI_\w+|\bSteam[A-Za-z]+_v\d+|\bGLIBC_[\d.]+|exit code \d+|^\d{1,10}$`,
    'Cannot find module|Failed to load shared library|another copy|koffi|steamclient|Unsupported OS',
    'access denied|timed out|limit exceeded|sandbox|download|not installed',
  ].join('|'),
  'g',
);

function publicValue(name: string, value: MessageValues[string]): MessageValues[string] {
  if (typeof value === 'object') return withoutPersonalDetails(value);
  if (typeof value === 'number' || PUBLIC_VALUES.has(name)) return value;
  const terms = QUOTED_VALUES.has(name) ? value.match(TECHNICAL_TERM) : null;
  return terms ? [...new Set(terms)].join(', ') : t('selfTest.withheld');
}

function withoutPersonalDetails({ code, values = {} }: Message): Message {
  return {
    code,
    values: Object.fromEntries(Object.entries(values).map(([name, it]) => [name, publicValue(name, it)])),
  };
}

export function formatLine({ check, verdict, text }: ReportLine): string {
  const line = t('selfTest.line', { check: t(`selfTest.check.${check}`), text: say(text) });
  return `${t(`selfTest.verdict.${verdict}`).padEnd(4)}  ${line}`;
}

export class Report {
  readonly lines: ReportLine[] = [];
  /** The check that is under way. If the process dies now, it has failed. */
  private running: CheckId | null = 'selfTest';
  private waitsForPerson = false;
  private appendix = '';

  /** `onChange` saves the text, so that a crash leaves a report that says where it came. */
  constructor(
    private readonly heading: string,
    private readonly onChange: (added: ReportLine | null) => void,
  ) {}

  get failures(): number {
    return this.allLines().filter(({ verdict }) => verdict === 'failed').length;
  }

  get summary(): string {
    const skipped = this.lines.filter(({ verdict }) => verdict === 'skipped').length;
    return t('selfTest.summary', { failures: this.failures, skipped });
  }

  get text(): string {
    const parts = [this.heading, this.summary, this.allLines().map(formatLine).join('\n'), this.appendix];
    return `${parts.filter(Boolean).join('\n\n')}\n`;
  }

  begin(check: CheckId | null, kind: 'automatic' | 'guided' = 'automatic'): void {
    [this.running, this.waitsForPerson] = [check, kind === 'guided'];
    this.onChange(null);
  }

  /** The person has quit. That skips a guided check, and leaves an automatic one unproved. */
  quit(): void {
    if (!this.running || !this.waitsForPerson) return;
    this.add(this.running, 'skipped', message('selfTest.quit'));
    this.begin(null);
  }

  add(check: CheckId, verdict: Verdict, text: Message): void {
    const line = { check, verdict, text: withoutPersonalDetails(text) };
    this.lines.push(line);
    this.onChange(line);
  }

  /** For the game's diagnostic report, which leaves out personal details itself. */
  append(text: string): void {
    this.appendix = text;
    this.onChange(null);
  }

  private allLines(): ReportLine[] {
    const { running: check, lines } = this;
    return check ? [...lines, { check, verdict: 'failed', text: message('selfTest.unfinished') }] : lines;
  }
}
