import { fail, ok, type Result } from '@shared/core/result';
import { type Message, message } from '@shared/text/message';
import { cleanCode, withinLimit } from '../code-text';

/** Crockford's base 32, which leaves out I, L, O and U. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LOOK_ALIKES: Partial<Record<string, string>> = { O: '0', I: '1', L: '1' };

/** Ordinary lobby ids share their upper 32 bits, so a short code need only carry the lower 32 and a check byte. */
const USUAL_PREFIX = 0x0186_0000n << 32n;
const SHORT = { length: 8, bits: 32n };
const LONG = { length: 15, bits: 64n };
/** Irreducible, so the check catches every wrong character and every swap of two neighbours. */
const CHECK_POLYNOMIAL = 0x11d;
const CHAT_ACCOUNT_TYPE = 8n;

function checkOf(payload: bigint, bits: bigint): bigint {
  let check = 0xff;
  for (let bit = bits - 1n; bit >= 0n; bit--) {
    check = (check ^ (Number((payload >> bit) & 1n) << 7)) << 1;
    if (check > 0xff) check ^= CHECK_POLYNOMIAL;
  }
  return BigInt(check);
}

/** The code for a lobby id in decimal, in groups of four. */
export function codeOf(lobbyId: string): string {
  const id = BigInt(lobbyId);
  const [payload, { length, bits }] = id >> 32n === USUAL_PREFIX >> 32n ? [id - USUAL_PREFIX, SHORT] : [id, LONG];
  const digits = ((payload << 8n) | checkOf(payload, bits)).toString(32).padStart(length, '0');
  return Array.from(digits, (digit) => ALPHABET.charAt(parseInt(digit, 32)))
    .join('')
    .replace(/.{4}(?=.)/g, '$&-');
}

/** The binding ignores a sign and any bits above 64, so a wrong number could otherwise join some other lobby. */
export function readLobbyId(text: string): Result<string, Message> {
  const id = /^\d{1,20}$/.test(text) ? BigInt(text) : 0n;
  const isLobby = id >> 64n === 0n && ((id >> 52n) & 0xfn) === CHAT_ACCOUNT_TYPE;
  return isLobby ? ok(id.toString()) : fail(message('code.notLobby', { id: text }));
}

function decode(code: string): Result<string, Message> {
  let value = 0n;
  for (const character of code) {
    const digit = ALPHABET.indexOf(LOOK_ALIKES[character] ?? character);
    if (digit < 0) return fail(message('code.badCharacter', { character }));
    value = value * 32n + BigInt(digit);
  }
  const form = [SHORT, LONG].find(({ length }) => length === code.length);
  if (!form) return fail(message('code.badLength', { length: code.length }));
  const payload = value >> 8n;
  if (payload >> form.bits !== 0n || (value & 0xffn) !== checkOf(payload, form.bits))
    return fail(message('code.badCheck'));
  return readLobbyId((form === SHORT ? USUAL_PREFIX + payload : payload).toString());
}

/** The lobby id in a code, a raw id or a `steam://joinlobby/APP/LOBBY/USER` link, however it was pasted or typed. */
export function lobbyIdOf(pasted: string): Result<string, Message> {
  const clean = cleanCode(pasted);
  const linked = /(?:steam:\/\/joinlobby\/\d+\/|\+connect_lobby\s+)(\d+)(?![a-z\d])/i.exec(clean)?.[1];
  if (linked === undefined && clean.includes('://')) return fail(message('code.badLink'));
  const limited = withinLimit(linked ?? clean.replace(/[\s-]/g, ''));
  if (!limited.ok) return limited;
  const code = limited.value.toUpperCase();
  if (code === '') return fail(message('code.empty'));
  if (linked !== undefined || /^\d{16,}$/.test(code)) return readLobbyId(code);
  if (/^\d{1,5}$|^\d+(\.\d+){3}|:\d+$/.test(code)) return fail(message('code.isLocal'));
  return decode(code);
}
