import { decodeText } from '@shared/core/text';
import type { Message } from '@shared/text/message';
import type { Disk } from './disk';
import { diskError } from './disk-error';
import { setAside } from './json-file';

export const SECRET_FILE = 'identity.key';
const MAX_SECRET_FILE_BYTES = 1024;

/**
 * The 32 bytes that make this profile the same LOCAL player each time. They are made on first use. If the file cannot
 * be read or written, it is left alone, and a new secret serves for this launch.
 */
export function loadSecret(disk: Disk, makeSecret: () => Uint8Array, warn?: (warning: Message) => void): Uint8Array {
  let secret: Uint8Array | undefined;
  try {
    const bytes = disk.read(SECRET_FILE, MAX_SECRET_FILE_BYTES);
    const hex = bytes && decodeText(bytes).trim();
    if (hex && /^[\da-f]{64}$/i.test(hex)) return Buffer.from(hex, 'hex');
    if (bytes) setAside(disk, SECRET_FILE);
    secret = makeSecret();
    disk.write(SECRET_FILE, `${Buffer.from(secret).toString('hex')}\n`);
  } catch (error) {
    warn?.(diskError('log.noIdentity', disk.pathOf(SECRET_FILE), error));
  }
  return secret ?? makeSecret();
}
