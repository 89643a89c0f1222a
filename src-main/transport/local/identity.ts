import { createHash, createPrivateKey, createPublicKey, sign, verify } from 'node:crypto';
import type { PlayerId } from '@shared/bridge/view';
import { orNull } from '@shared/core/result';

export const KEY_BYTES = 32;
export const SIGNATURE_BYTES = 64;

/** The DER headers of an Ed25519 key, which are all that Node needs around the 32 bytes. */
const PRIVATE_HEADER = Buffer.from('302e020100300506032b657004220420', 'hex');
const PUBLIC_HEADER = Buffer.from('302a300506032b6570032100', 'hex');
const ID_LENGTH = 20;

/** Who a player is on LOCAL: whoever holds this key. */
export interface Identity {
  id: PlayerId;
  publicKey: Uint8Array;
  sign: (bytes: Uint8Array) => Uint8Array;
}

export function idOf(publicKey: Uint8Array): PlayerId {
  return createHash('sha256').update(publicKey).digest('hex').slice(0, ID_LENGTH);
}

export function identityOf(secret: Uint8Array): Identity {
  const key = createPrivateKey({ key: Buffer.concat([PRIVATE_HEADER, secret]), format: 'der', type: 'pkcs8' });
  const publicKey = createPublicKey(key).export({ format: 'der', type: 'spki' }).subarray(PUBLIC_HEADER.length);
  return { id: idOf(publicKey), publicKey, sign: (bytes) => sign(null, bytes, key) };
}

export function isSignedBy(publicKey: Uint8Array, bytes: Uint8Array, signature: Uint8Array): boolean {
  const jwk = { kty: 'OKP', crv: 'Ed25519', x: Buffer.from(publicKey).toString('base64url') };
  return orNull(() => verify(null, bytes, { key: jwk, format: 'jwk' }, signature)) ?? false;
}
