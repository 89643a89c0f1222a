import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { reactive } from 'vue';
import { WebSocket } from 'ws';
import { MAX_TEXT_LENGTH } from '@shared/bridge/contract';
import { MAX_FRAME_BYTES } from '@shared/bridge/frames';
import { connect } from '../../../src-renderer/bridge/connect';
import { hosting, OFFLINE, renderState, scriptedApp } from '../../../tests/processes/support/scripted-app';
import { fullestPark } from '../../../tests/support/parks';
import { stopAll, temporaryFolder } from '../../../tests/support/processes';
import { CONTENT_SECURITY_POLICY } from '../page/files';
import { MAX_PAGES, type PageServer, servePage } from './server';

const soon = (check: () => void) => vi.waitFor(check, { timeout: 30_000, interval: 5 });
let script: ReturnType<typeof scriptedApp>;
let server: PageServer;
let url: URL;

beforeEach(async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'index.html'), '<h1>Play ball</h1>');
  script = scriptedApp();
  server = await servePage(script.app, folder);
  url = new URL(server.url);
});

afterEach(async () => {
  vi.unstubAllGlobals();
  await server.close();
  await stopAll();
});

async function openSocket(origin = url.origin) {
  const socket = new WebSocket(`ws://${url.host}/bridge${url.search}`, { origin });
  await once(socket, 'open');
  return socket;
}

/** The page's real `connect`, with just enough of a browser around it. */
function openPage({ onLost = () => undefined, search = `${url.search}&quality=low` } = {}) {
  const { origin, host } = url;
  class PageSocket extends WebSocket {
    constructor(address: string) {
      super(address, { origin });
      this.on('error', () => this.terminate());
    }
  }
  vi.stubGlobal('window', {});
  vi.stubGlobal('location', { host, search });
  vi.stubGlobal('WebSocket', PageSocket);
  return connect(onLost);
}

it('serves the page on loopback with the policy, and only with this launch’s token', async () => {
  const page = await fetch(`${server.url}&quality=low`, { redirect: 'error' });
  expect(url.hostname).toBe('127.0.0.1');
  expect(page.headers.get('content-security-policy')).toBe(CONTENT_SECURITY_POLICY);
  expect(await page.text()).toBe('<h1>Play ball</h1>');

  const other = await servePage(script.app, temporaryFolder());
  await other.close();
  expect((await fetch(url.origin + new URL(other.url).search)).status).toBe(403);
});

it('refuses a socket from another site, and one too many', async () => {
  await expect(openSocket('http://example.test')).rejects.toThrow('403');
  await Promise.all(Array.from({ length: MAX_PAGES }, () => openSocket()));
  await expect(openSocket()).rejects.toThrow('503');
});

it('counts malformed frames and carries on, and closes on an oversized one', async () => {
  const socket = await openSocket();
  for (const frame of ['{', '[]', Buffer.from('{"type":"seen"}')]) socket.send(frame);
  socket.send(JSON.stringify({ type: 'request', id: 1, name: 'pause', payload: {} }));
  const [reply] = await once(socket, 'message');
  expect([JSON.parse(reply), script.dropped]).toEqual([{ type: 'reply', id: 1, reply: { ok: true } }, 3]);

  socket.send('x'.repeat(MAX_FRAME_BYTES + 1));
  expect((await once(socket, 'close'))[0]).toBe(1009);
  expect(script.dropped).toBe(4);
});

it('releases the stick when the socket dies', async () => {
  const socket = await openSocket();
  socket.send(JSON.stringify({ type: 'request', id: 1, name: 'stick', payload: { x: 1, y: 1 } }));
  await once(socket, 'message');
  socket.terminate();
  await soon(() => expect(script.requests.at(-1)).toEqual(['stick', { x: 0, y: 0 }]));
});

it('carries requests, states and the newest render state to the page', async () => {
  const bridge = await openPage();
  const seen: unknown[] = [];
  bridge.subscribe((event) => seen.push(event.type === 'state' ? event.state.status : event.renderState.moment));
  expect(await bridge.request('getState', {})).toEqual({ ok: true, value: OFFLINE });
  script.show(hosting());
  for (let frame = 1; frame <= 50; frame++) script.draw(renderState(1, { frame }));
  await soon(() => expect(seen).toEqual(['hosting', 1, 50]));
});

it('refuses a reactive payload as Electron would, and a huge one without losing the socket', async () => {
  const bridge = await openPage();
  await expect(bridge.request('stick', reactive({ x: 0, y: 0 }))).rejects.toThrow('could not be cloned');
  const huge = await bridge.request('join', { code: '野'.repeat(MAX_FRAME_BYTES) });
  expect(huge).toMatchObject({ ok: false, error: { code: 'error.badRequest' } });
  expect((await bridge.request('join', { code: '野'.repeat(MAX_TEXT_LENGTH) })).ok).toBe(true);
  expect(script.requests).toHaveLength(1);
});

it('lets the fullest park through', async () => {
  const bridge = await openPage();
  expect((await bridge.request('keepPark', { park: fullestPark() })).ok).toBe(true);
});

it('uses the page’s own clipboard, and says when it cannot', async () => {
  const bridge = await openPage();
  let held = '';
  vi.stubGlobal('navigator', {
    clipboard: { readText: async () => held, writeText: async (text) => void (held = text) },
  });
  expect((await bridge.request('copyText', { text: 'K7QM-2XHD' })).ok).toBe(true);
  expect(await bridge.request('pasteText', {})).toEqual({ ok: true, value: 'K7QM-2XHD' });
  vi.stubGlobal('navigator', {});
  expect(await bridge.request('pasteText', {})).toMatchObject({ ok: false, error: { code: 'error.noClipboard' } });
  expect(script.requests).toEqual([]);
});

it('tells the page once that the app has gone, and fails its requests in words', async () => {
  const onLost = vi.fn();
  const bridge = await openPage({ onLost });
  script.answers.leave = () => new Promise(() => undefined);
  const unanswered = bridge.request('leave', {});
  server.dropPages();
  const closed = { ok: false, error: { code: 'notice.closed' } };
  expect([await unanswered, await bridge.request('pause', {})]).toEqual([closed, closed]);
  expect(onLost).toHaveBeenCalledOnce();
});

it('rejects, without calling it a loss, when the page was never let in', async () => {
  const onLost = vi.fn();
  await expect(openPage({ onLost, search: '?token=stale' })).rejects.toThrow('not running at this address');
  expect(onLost).not.toHaveBeenCalled();
});
