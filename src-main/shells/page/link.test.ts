import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import type { FrameToPage } from '@shared/bridge/frames';
import { hosting, renderState, scriptedApp } from '../../../tests/processes/support/scripted-app';
import { openPageLink } from './link';

function linked() {
  const script = scriptedApp();
  const sent: FrameToPage[] = [];
  return { script, sent, link: openPageLink(script.app, (frame) => sent.push(frame)) };
}

it('answers a request after the state that shows its change', async () => {
  const { script, sent, link } = linked();
  script.answers.host = () => script.show(hosting());
  link.receive({ type: 'request', id: 9, name: 'host', payload: {} });
  await vi.waitFor(() =>
    expect(sent).toMatchObject([{ type: 'state' }, { type: 'reply', id: 9, reply: { ok: true } }]),
  );
});

it('gives a slow page the newest render state and every state', () => {
  const { script, sent, link } = linked();
  for (let frame = 1; frame <= 100; frame++) script.draw(renderState(1, { frame }));
  script.show(hosting());
  link.receive({ type: 'seen' });
  link.receive({ type: 'seen' });
  script.draw(renderState(1, { frame: 101 }));
  expect(sent.map((frame) => (frame.type === 'renderState' ? frame.renderState.moment : frame.type))).toEqual([
    1,
    'state',
    100,
    101,
  ]);
});

it('lets go of the stick and the app when the page goes, and says no more', async () => {
  const { script, sent, link } = linked();
  link.receive({ type: 'request', id: 1, name: 'stick', payload: { x: 1, y: 0 } });
  link.close();
  link.close();
  link.receive({ type: 'request', id: 2, name: 'pause', payload: {} });
  await new Promise(setImmediate);
  expect(script.requests).toEqual([
    ['stick', { x: 1, y: 0 }],
    ['stick', { x: 0, y: 0 }],
  ]);
  expect([sent, script.listeners.size]).toEqual([[], 0]);
});

it('leaves the stick alone when a page that never moved it goes', () => {
  const { script, link } = linked();
  link.close();
  expect(script.requests).toEqual([]);
});

it('counts each malformed frame once, and acts on none', () => {
  const almost = fc.record({
    type: fc.constant('request'),
    id: fc.anything(),
    name: fc.anything(),
    payload: fc.anything(),
  });
  fc.assert(
    fc.property(fc.oneof(fc.anything(), almost), (frame) => {
      const { script, link } = linked();
      link.receive(frame);
      expect([script.dropped, script.requests]).toEqual([1, []]);
    }),
  );
});
