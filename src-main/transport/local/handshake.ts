import { type Identity, isSignedBy, KEY_BYTES } from './identity';

// A greeting is the magic, a public key, a nonce and a listening port. A proof is a signature over both ends' greetings,
// so it is good for one connection and no other.

const MAGIC = Buffer.from('MSDB');
export const NONCE_BYTES = 16;
/** A datagram starts with this much of its receiver's nonce, which tells whose it is. */
export const TOKEN_BYTES = 4;
const NONCE_AT = MAGIC.length + KEY_BYTES;
export const GREETING_BYTES = NONCE_AT + NONCE_BYTES + 2;

export interface Self {
  identity: Identity;
  nonce: Uint8Array;
  port: number;
}

export function greetingOf({ identity, nonce, port }: Self): Buffer {
  return Buffer.concat([MAGIC, identity.publicKey, nonce, Uint8Array.of(port >> 8, port)]);
}

export function isGreeting(bytes: Buffer): boolean {
  return bytes.subarray(0, MAGIC.length).equals(MAGIC);
}

export function readGreeting(greeting: Buffer): { publicKey: Buffer; token: Buffer; port: number } {
  return {
    publicKey: greeting.subarray(MAGIC.length, NONCE_AT),
    token: greeting.subarray(NONCE_AT, NONCE_AT + TOKEN_BYTES),
    port: greeting.readUInt16BE(NONCE_AT + NONCE_BYTES),
  };
}

/** Naming the signer's role keeps a proof from being sent back to the one who made it. */
export function statement(byDialler: boolean, signer: Buffer, other: Buffer): Buffer {
  return Buffer.concat([Buffer.from(byDialler ? 'dialler' : 'listener'), signer, other]);
}

export function isProof(signature: Buffer, byDialler: boolean, signer: Buffer, other: Buffer): boolean {
  return isSignedBy(readGreeting(signer).publicKey, statement(byDialler, signer, other), signature);
}
