import { expect, it } from 'vitest';
import type { FrameToApp, FrameToPage } from '@shared/bridge/frames';
import { createClient, MAX_PENDING_REQUESTS } from './client';

function connected() {
  const sent: FrameToApp[] = [];
  return { sent, ...createClient((frame) => sent.push(frame)) };
}

it('matches replies to requests in any order, and ignores one meant for an earlier page', async () => {
  const earlier = connected();
  void earlier.bridge.request('pasteText', {});
  const { bridge, sent, receive } = connected();
  const replies = Promise.all([bridge.request('pasteText', {}), bridge.request('pasteText', {})]);
  receive({ type: 'reply', id: earlier.sent[0].id, reply: 'stale' });
  receive({ type: 'reply', id: sent[1].id, reply: 'second' });
  receive({ type: 'reply', id: sent[0].id, reply: 'first' });
  expect(await replies).toEqual(['first', 'second']);
});

it('acknowledges a render state even when drawing it throws', () => {
  const { bridge, sent, receive } = connected();
  const unsubscribe = bridge.subscribe(() => {
    throw new Error('no WebGL');
  });
  const frame = { type: 'renderState' } as FrameToPage;
  expect(() => receive(frame)).toThrow('no WebGL');
  unsubscribe();
  receive(frame);
  expect(sent).toEqual([{ type: 'seen' }, { type: 'seen' }]);
});

it('limits the requests that wait for an answer', async () => {
  const { bridge, sent } = connected();
  for (let count = 0; count < MAX_PENDING_REQUESTS; count++) void bridge.request('pause', {});
  expect((await bridge.request('pause', {})).ok).toBe(false);
  expect(sent).toHaveLength(MAX_PENDING_REQUESTS);
});
