import fc from 'fast-check';
import { expect, it } from 'vitest';
import { admit, type IncomingRequest } from './guard';

const access = { port: 4000, token: 'secret' };
const ours = { host: '127.0.0.1:4000', origin: 'http://127.0.0.1:4000' };
const request = (url: string, headers: IncomingRequest['headers'] = {}) => ({
  method: 'GET',
  url,
  headers: { ...ours, ...headers },
});

it('admits the page with its token among other parameters, its files, and its socket', () => {
  expect(admit(request('/?quality=low&token=secret', { origin: undefined }), access, 'file')).toEqual({
    ok: true,
    value: '/',
  });
  expect(admit(request('/assets/a.js'), access, 'file')).toEqual({ ok: true, value: '/assets/a.js' });
  expect(admit(request('/bridge?token=secret'), access, 'socket').ok).toBe(true);
});

it.each([
  ['the page without its token', request('/'), 'file'],
  ['the page by its file name', request('/%69ndex.html'), 'file'],
  ['another host name', request('/a.js', { host: 'example.test:4000' }), 'file'],
  ['another origin', request('/a.js', { origin: 'http://127.0.0.1:4001' }), 'file'],
  ['a POST', { ...request('/?token=secret'), method: 'POST' }, 'file'],
  ['a whole URL', request('http://example.test/?token=secret'), 'file'],
  ['a socket with a wrong token', request('/bridge?token=secreé'), 'socket'],
  ['a socket with no origin', request('/bridge?token=secret', { origin: undefined }), 'socket'],
  ['a socket from a sandboxed frame', request('/bridge?token=secret', { origin: 'null' }), 'socket'],
  ['a socket at another path', request('/?token=secret'), 'socket'],
] as const)('refuses %s', (_what, request, kind) => {
  expect(admit(request, access, kind).ok).toBe(false);
});

it('opens no socket without the token, whatever the URL', () => {
  const start = fc.constantFrom('', '/', '//', '/\\', '/bridge?', '/bridge?token=');
  fc.assert(
    fc.property(
      start,
      fc.string({ unit: 'binary' }),
      (head, tail) => !admit(request(head + tail), access, 'socket').ok,
    ),
  );
});
