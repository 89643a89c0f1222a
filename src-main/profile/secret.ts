import { decodeText } from '@shared/core/text';
import type { Disk } from './disk';
import { setAside } from './json-file';

const FILE = 'identity.key';

/** The 32 bytes that make this profile the same LOCAL player each time. They are made on first use. */
export function loadSecret(disk: Disk, makeSecret: () => Uint8Array): Uint8Array {
  const bytes = disk.read(FILE);
  const hex = bytes && decodeText(bytes).trim();
  if (hex && /^[\da-f]{64}$/i.test(hex)) return Buffer.from(hex, 'hex');
  if (bytes) setAside(disk, FILE);
  const secret = makeSecret();
  disk.write(FILE, `${Buffer.from(secret).toString('hex')}\n`);
  return secret;
}
