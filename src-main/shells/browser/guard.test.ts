import fc from 'fast-check';
import { expect, it } from 'vitest';
import { admit, type Knock } from './guard';

const door = { port: 4000, token: 'secret' };
const ours = { host: '127.0.0.1:4000', origin: 'http://127.0.0.1:4000' };
const knock = (url: string, headers: Knock['headers'] = {}) => ({
  method: 'GET',
  url,
  headers: { ...ours, ...headers },
});

it('admits the page with its token among other parameters, its files, and its socket', () => {
  expect(admit(knock('/?quality=low&token=secret', { origin: undefined }), door, 'file')).toEqual({
    ok: true,
    value: '/',
  });
  expect(admit(knock('/assets/a.js'), door, 'file')).toEqual({ ok: true, value: '/assets/a.js' });
  expect(admit(knock('/bridge?token=secret'), door, 'socket').ok).toBe(true);
});

it.each([
  ['the page without its token', knock('/'), 'file'],
  ['the page by its file name', knock('/%69ndex.html'), 'file'],
  ['another host name', knock('/a.js', { host: 'example.test:4000' }), 'file'],
  ['another origin', knock('/a.js', { origin: 'http://127.0.0.1:4001' }), 'file'],
  ['a POST', { ...knock('/?token=secret'), method: 'POST' }, 'file'],
  ['a whole URL', knock('http://example.test/?token=secret'), 'file'],
  ['a socket with a wrong token', knock('/bridge?token=secreé'), 'socket'],
  ['a socket with no origin', knock('/bridge?token=secret', { origin: undefined }), 'socket'],
  ['a socket from a sandboxed frame', knock('/bridge?token=secret', { origin: 'null' }), 'socket'],
  ['a socket at another path', knock('/?token=secret'), 'socket'],
] as const)('refuses %s', (_what, request, kind) => {
  expect(admit(request, door, kind).ok).toBe(false);
});

it('opens no socket without the token, whatever the URL', () => {
  const start = fc.constantFrom('', '/', '//', '/\\', '/bridge?', '/bridge?token=');
  fc.assert(
    fc.property(start, fc.string({ unit: 'binary' }), (head, tail) => !admit(knock(head + tail), door, 'socket').ok),
  );
});
