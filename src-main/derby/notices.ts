import { cleanName } from '@shared/bridge/names';
import type { PlayerId } from '@shared/bridge/view';
import { type Message, message, type MessageCode } from '@shared/text/message';
import { type Build, type Ending, hostOf, isSeated, memberOf, membersOf, type SessionEvent } from '../session';
import { displayName } from './names';
import type { Derby, DerbyTable } from './table';

// The session reports codes and values. This puts them into messages for the player.

/** A line for the net log. One that is announced is also shown as a toast. */
export interface LogEntry {
  message: Message;
  announce: boolean;
}

const quiet = (line: Message): LogEntry => ({ message: line, announce: false });
const announced = (line: Message): LogEntry => ({ message: line, announce: true });

const PLAIN_EVENTS = {
  linkLost: quiet(message('log.linkLost')),
  linkRestored: quiet(message('log.linkBack')),
  awaitingElection: quiet(message('log.waitForHost')),
  awaitingLinks: quiet(message('log.waitForLinks')),
  merged: announced(message('log.merged')),
  documentLost: announced(message('log.parkLost')),
};

/** The protocol or the rules are named only where the versions alone would read the same. */
function versionRefusal(host: Build, you: Build): Message {
  const sameVersion = host.version === you.version;
  if (sameVersion && host.protocol === you.protocol && host.rules !== you.rules)
    return message('refusal.rules', { host: host.rules ?? 1, you: you.rules ?? 1 });
  const label = ({ version, protocol }: Build): string => (sameVersion ? `${version} protocol ${protocol}` : version);
  return message('refusal.version', { host: label(host), you: label(you) });
}

export function endingNotice(ending: Ending<Derby>): Message {
  const refused = (reason: Message): Message => message('notice.refused', { reason });
  if (ending.reason === 'otherVersion') return refused(versionRefusal(ending.hostBuild, ending.guestBuild));
  if (ending.reason === 'refused') return refused(message(`refusal.${ending.refusal}`));
  const { reason } = ending;
  return message(reason === 'offline' || reason === 'rateLimited' ? `steam.${reason}` : `notice.${reason}`);
}

function rosterChanges(before: DerbyTable, after: DerbyTable, me: PlayerId): Message[] {
  const gone = membersOf(before).flatMap(({ id }) => {
    if (memberOf(after, id)) return [];
    const dropped = after.away.some((away) => away.id === id);
    const code = after.removed.includes(id) ? 'log.removed' : dropped ? 'log.dropped' : 'log.left';
    return [about(code, before, id)];
  });
  const come = membersOf(after).flatMap(({ id }) => {
    if (isSeated(after, id))
      return isSeated(before, id) ? [] : [about(id === me ? 'log.joined.you' : 'log.joined', after, id)];
    return id === me || memberOf(before, id) ? [] : [about('log.watching', after, id)];
  });
  return [...gone, ...come];
}

function botChanges({ run: before }: DerbyTable, table: DerbyTable, me: PlayerId): Message[] {
  const { run: after } = table;
  if (!after?.started || after.over || before?.id !== after.id) return [];
  return after.places.flatMap((place, index) => {
    const earlier = before.places[index];
    const wasPlaying = earlier?.id === place?.id && (earlier?.playing === true || !before.started);
    const isFirstOfCouch = after.places.findIndex((other) => other?.id === place?.id) === index;
    if (!place || place.playing === wasPlaying || !isFirstOfCouch) return [];
    const code = place.playing ? 'log.botOut' : 'log.botIn';
    return [about(place.id === me ? `${code}.you` : code, table, place.id)];
  });
}

function about(code: MessageCode, table: DerbyTable, id: PlayerId): Message {
  return message(code, { name: displayName(table, id) });
}

/** Host and guests alike read these from the difference between two tables, so each is logged once. */
function tableChanges(before: DerbyTable | null, after: DerbyTable, me: PlayerId): LogEntry[] {
  const host = hostOf(after).id;
  if (!before) return host === me ? [] : [quiet(about('log.entered', after, host))];
  const lines = [...rosterChanges(before, after, me), ...botChanges(before, after, me)];
  if (host !== hostOf(before).id) lines.push(about(host === me ? 'log.newHost.you' : 'log.newHost', after, host));
  if (after.code !== before.code) lines.push(message('log.newCode', { code: after.code }));
  const entries = lines.map(announced);
  if (after.run && after.run.id !== before.run?.id)
    entries.push(quiet(message('log.runStarted', { number: after.data.series.run, seed: after.run.terms.seed })));
  return entries;
}

/** `table` names the players. It should be from before the event, which may have cost someone their seat. */
export function logEntriesFor(event: SessionEvent<Derby>, table: DerbyTable | null, me: PlayerId): LogEntry[] {
  const nameOf = (id: PlayerId): string => (table ? displayName(table, id) : id);
  switch (event.type) {
    case 'table':
      return tableChanges(event.before, event.after, me);
    case 'refused': {
      const name = cleanName(event.player?.name ?? '') || event.id;
      if (event.reason !== 'version') return [quiet(message(`log.refused.${event.reason}`, { name }))];
      return [
        quiet(message('log.refusedVersion', { name, reason: versionRefusal(event.hostBuild, event.guestBuild) })),
      ];
    }
    case 'resizeRefused':
      return [announced(message('couch.noRoom'))];
    case 'flooding':
      return [quiet(message('log.flooding', { name: nameOf(event.id) }))];
    case 'desyncFound':
      return [announced(message('log.desync', { name: nameOf(event.id), frame: event.frame }))];
    case 'log':
      return [quiet(event.message)];
    case 'message':
    case 'dropped':
    case 'desyncReport':
    case 'ended':
      return [];
    default:
      return [PLAIN_EVENTS[event.type]];
  }
}
