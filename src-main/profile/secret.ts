import { decodeText } from '@shared/core/text';
import type { Disk } from './disk';
import { setAside } from './json-file';

export const SECRET_FILE = 'identity.key';

/** The 32 bytes that make this profile the same LOCAL player each time. They are made on first use. */
export function loadSecret(disk: Disk, makeSecret: () => Uint8Array): Uint8Array {
  const bytes = disk.read(SECRET_FILE);
  const hex = bytes && decodeText(bytes).trim();
  if (hex && /^[\da-f]{64}$/i.test(hex)) return Buffer.from(hex, 'hex');
  if (bytes) setAside(disk, SECRET_FILE);
  const secret = makeSecret();
  disk.write(SECRET_FILE, `${Buffer.from(secret).toString('hex')}\n`);
  return secret;
}
