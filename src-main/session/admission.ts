import { MAX_WATCHERS } from '@shared/bridge/settings';
import type { PlayerId } from '@shared/bridge/view';
import { type Message, message } from '@shared/text/message';
import type { Hello, Refusal } from './messages';
import { hasRoomFor } from './roster';
import { liveRun, memberOf, placeOf, type Table } from './table';
import type { Build } from './wire';

export interface Application {
  id: PlayerId;
  build: Build;
  /** Null when their protocol differs from ours, or their rules are newer. */
  hello: Hello | null;
}

export type Verdict = Refusal | 'version';

type Rule = (application: Application, table: Table, ours: Build) => Verdict | null;

/** Someone whose place is being held gets it back, even if they only asked to watch. */
export function willWatch({ id, hello }: Application, table: Table): boolean {
  return hello?.watch === true && !(liveRun(table) && placeOf(table, id) !== null);
}

function isSameProgram(a: Build, b: Build): boolean {
  return a.protocol === b.protocol && a.version === b.version;
}

/** In order; the first to object decides. */
const RULES: Rule[] = [
  ({ build }, _, ours) => (isSameProgram(build, ours) && build.rules === ours.rules ? null : 'version'),
  ({ hello }, table) => (hello && hello.tableId !== null && hello.tableId !== table.id ? 'ended' : null),
  ({ id }, table) => (table.removed.includes(id) ? 'removed' : null),
  (application, table) => {
    if (memberOf(table, application.id)) return null;
    if (willWatch(application, table)) return table.watchers.length < MAX_WATCHERS ? null : 'noRoomToWatch';
    return hasRoomFor(table, application.id) ? null : 'full';
  },
];

/** Why an application is refused, or null if it is not. */
export function judge(application: Application, table: Table, ours: Build): Verdict | null {
  for (const rule of RULES) {
    const verdict = rule(application, table, ours);
    if (verdict) return verdict;
  }
  return null;
}

/** The protocol or the rules are named only where the versions alone would read the same. */
export function versionRefusal(host: Build, you: Build): Message {
  if (isSameProgram(host, you) && host.rules !== you.rules)
    return message('refusal.rules', { host: host.rules ?? 1, you: you.rules ?? 1 });
  const label = ({ version, protocol }: Build): string =>
    host.version === you.version ? `${version} protocol ${protocol}` : version;
  return message('refusal.version', { host: label(host), you: label(you) });
}
