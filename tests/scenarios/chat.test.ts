import { describe, expect, test } from 'vitest';
import { CHAT_RATE, MAX_CHAT_LENGTH, wordsOf } from '@shared/bridge/chat';
import { BACKENDS, World } from '../support/world';

const heard = ({ state }) => state.chat.lines.map((line) => `${line.name}: ${wordsOf(line)}`);

describe.each(BACKENDS)('chat on %s', (backend) => {
  test('reaches players and watchers as one line of text, and a call as its id', async () => {
    const world = new World(backend);
    const [host, a] = await world.lobby('HA');
    const w = await world.add('W');
    await world.join(w, host, true);
    await a.do('say', { text: '  <b>{name}</b>\n\u202e👩‍👩‍👧 ' });
    await world.run(300);
    await host.do('call', { call: 'bankIt' });
    await world.run(300);
    for (const machine of [host, a, w]) expect(heard(machine)).toEqual(['A: <b>{name}</b> 👩‍👩‍👧', 'H: Bank it!']);
    expect(w.state.chat.lines[1]).toMatchObject({ call: 'bankIt', from: host.id });
  });

  test('a mute hides what was said and what follows, for that reader alone, and outlasts a rejoin', async () => {
    const world = new World(backend);
    const [host, a, b] = await world.lobby('HAB');
    await a.do('say', { text: 'one' });
    await world.run(300);
    await b.do('mute', { id: a.id, muted: true });
    await a.do('leave');
    await world.run(1000);
    await world.join(a, host);
    await a.do('say', { text: 'two' });
    await world.run(300);
    expect([heard(host), heard(b)]).toEqual([['A: one', 'A: two'], []]);
    await b.do('mute', { id: a.id, muted: false });
    await a.do('say', { text: 'three' });
    await world.run(300);
    expect(heard(b)).toEqual(['A: one', 'A: three']);
  });
});

test('a line that is empty, too long or too soon is refused, and none is cut', async () => {
  const world = new World('local');
  const [host, a] = await world.lobby('HA');
  const refusal = async (text) => (await a.app.handle('say', { text })).error?.code;
  expect(await refusal(' \u200b')).toBe('chat.empty');
  expect(await refusal('x'.repeat(MAX_CHAT_LENGTH + 1))).toBe('chat.tooLong');
  for (let line = 0; line < CHAT_RATE.burst; line++)
    expect(await refusal('🎉'.repeat(MAX_CHAT_LENGTH))).toBeUndefined();
  expect(await refusal('more')).toBe('chat.tooFast');
  await world.run(1100);
  expect(await refusal('more')).toBeUndefined();
  await world.run(300);
  expect(heard(host)).toEqual([...Array(CHAT_RATE.burst).fill(`A: ${'🎉'.repeat(MAX_CHAT_LENGTH)}`), 'A: more']);
});

test('a reader holds a modified game to the same limits', async () => {
  const world = new World('local');
  const [host, a] = await world.lobby('HA');
  let sent;
  a.onSend = (packet) => void (packet.message?.type === 'message' && (sent = packet));
  await a.do('say', { text: 'hello' });
  const forge = (message) => a.forge(host, { ...sent, message: { type: 'message', message } });
  forge({ type: 'chat', text: 'x'.repeat(MAX_CHAT_LENGTH + 1) });
  forge({ type: 'call', call: 'mine', localIndex: 2 });
  await world.run(300);
  expect(heard(host)).toEqual(['A: hello']);
  for (let line = 0; line < 50; line++) {
    forge({ type: 'chat', text: 'spam' });
    await world.run(200);
  }
  expect(heard(host).length).toBeLessThanOrEqual(2 * CHAT_RATE.burst + 11 * CHAT_RATE.perSecond);
});

test('Steam’s filter is each reader’s own', async () => {
  const world = new World('steam');
  const [host, a] = await world.lobby('HA');
  world.steam.persona(host.steamId, { filteredWords: ['drat'] });
  await a.do('say', { text: 'Drat, missed' });
  await world.run(300);
  expect([heard(host), heard(a)]).toEqual([['A: ♥♥♥♥, missed'], ['A: Drat, missed']]);
});
