import type { PlayerId } from '@shared/bridge/view';
import { type Message, message } from '@shared/text/message';
import { hostOf, isSeated, memberOf, membersOf, type Table } from './table';

export interface News {
  message: Message;
  announce: boolean;
}

function comingsAndGoings(before: Table, after: Table, me: PlayerId): Message[] {
  const gone = membersOf(before).flatMap(({ id, name }) => {
    if (memberOf(after, id)) return [];
    if (after.removed.includes(id)) return [message('log.removed', { name })];
    return [message(after.away.some((away) => away.id === id) ? 'log.dropped' : 'log.left', { name })];
  });
  const come = membersOf(after).flatMap(({ id, name }) => {
    if (isSeated(after, id))
      return isSeated(before, id) ? [] : [message(id === me ? 'log.joined.you' : 'log.joined', { name })];
    return id === me || memberOf(before, id) ? [] : [message('log.watching', { name })];
  });
  return [...gone, ...come];
}

function botChanges({ run: before }: Table, { run: after }: Table, me: PlayerId): Message[] {
  if (!after?.started || after.outcome || before?.id !== after.id) return [];
  return after.places.flatMap((place, index) => {
    const earlier = before.places[index];
    const wasPlaying = earlier?.id === place?.id && (earlier?.playing === true || !before.started);
    if (!place || place.playing === wasPlaying) return [];
    const code = place.playing ? 'log.botOut' : 'log.botIn';
    return [message(place.id === me ? `${code}.you` : code, { name: place.name })];
  });
}

/** What to tell a player about a change of the table. Host and guests both read it from the tables, so it is said once. */
export function newsOf(before: Table | null, after: Table, me: PlayerId): News[] {
  const host = hostOf(after);
  if (!before) return host.id === me ? [] : [{ message: message('log.entered', { name: host.name }), announce: false }];
  const loud = [...comingsAndGoings(before, after, me), ...botChanges(before, after, me)];
  if (host.id !== hostOf(before).id)
    loud.push(message(host.id === me ? 'log.newHost.you' : 'log.newHost', { name: host.name }));
  if (after.code !== before.code) loud.push(message('log.newCode', { code: after.code }));
  const news = loud.map((said) => ({ message: said, announce: true }));
  if (after.run && after.run.id !== before.run?.id) {
    const started = message('log.runStarted', { number: after.series.run, seed: after.run.terms.seed });
    news.push({ message: started, announce: false });
  }
  return news;
}
