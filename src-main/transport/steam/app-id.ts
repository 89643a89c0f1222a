import { fail, ok, type Result } from '@shared/core/result';
import { decodeText } from '@shared/core/text';
import { type Message, message } from '@shared/text/message';

/** The app id in a `steam_appid.txt`, however an editor saved it. */
export function readAppId(bytes: Uint8Array, path: string): Result<number, Message> {
  const text = decodeText(bytes).trim();
  return /^[1-9]\d{0,8}$/.test(text) ? ok(Number(text)) : fail(message('steam.badAppId', { path }));
}
