import { isIPv6 } from 'node:net';
import { DEFAULT_PORT, MAX_PORT } from '@shared/bridge/settings';
import { fail, ok, type Result } from '@shared/core/result';
import { type Message, message } from '@shared/text/message';
import { cleanCode, withinLimit } from '../code-text';
import { lobbyIdOf } from '../steam/code';
import { type Address, LOOPBACK } from './network';

const HOST_NAME = /^(?=.*[a-z])[a-z\d]([\w-]*[a-z\d])?(\.[a-z\d]([\w-]*[a-z\d])?)*$/;

/** Whatever the keys for a full stop and a colon give in the layout at hand: a comma, 。, ю, Ж, a semicolon or a space. */
const SEPARATOR = /[^\da-z]{1,3}/.source;
const LOOSE_IPV4 = new RegExp(`^${Array<string>(4).fill('(\\d{1,3})').join(SEPARATOR)}(?:${SEPARATOR}(\\d+))?$`);

/** Bare, or in brackets with a port. `cleanCode` may have taken the first bracket for wrapping. */
function namesIPv6(text: string): boolean {
  return isIPv6(text.replace(/^\[|\](:\d+)?$/g, ''));
}

function readHost(text: string): string | null {
  if (text === '' || text === 'localhost') return LOOPBACK;
  // Leading zeros are dropped here, since the system would read them as octal.
  const octets = /^\d{1,3}(\.\d{1,3}){3}$/.test(text) ? text.split('.').map(Number) : null;
  if (octets) return octets.every((octet) => octet <= 255) ? octets.join('.') : null;
  return HOST_NAME.test(text) ? text : null;
}

/** The address in `port`, `host` or `host:port`. */
export function readAddress(text: string): Result<Address, Message> {
  const [hostText = '', portText = String(DEFAULT_PORT), ...extra] = /^\d+$/.test(text) ? ['', text] : text.split(':');
  const host = readHost(hostText);
  if (host === null || extra.length > 0) return fail(message('code.badAddress', { text }));
  const port = /^\d+$/.test(portText) ? Number(portText) : 0;
  return port >= 1 && port <= MAX_PORT ? ok({ host, port }) : fail(message('code.badPort', { port: `“${portText}”` }));
}

/** The address in a LOCAL code, however it was pasted or typed. An empty one is the default port on this machine. */
export function addressOf(pasted: string, loopbackOnly: boolean): Result<Address, Message> {
  if (lobbyIdOf(pasted).ok) return fail(message('code.isSteam'));
  const bare = cleanCode(pasted)
    .toLowerCase()
    .replace(/^https?:\/\/|\/$/g, '')
    .split(':')
    .map((part) => part.trim())
    .join(':')
    .replaceAll('。', '.');
  if (namesIPv6(bare)) return fail(message('code.needsIPv4'));
  const [, a, b, c, d, port] = LOOSE_IPV4.exec(bare) ?? [];
  const limited = withinLimit(a === undefined ? bare : [a, b, c, d].join('.') + (port === undefined ? '' : `:${port}`));
  const address = limited.ok ? readAddress(limited.value) : limited;
  return address.ok && loopbackOnly && address.value.host !== LOOPBACK ? fail(message('code.loopbackOnly')) : address;
}
