import { z } from 'zod';
import { fail, ok, type Result } from '@shared/core/result';
import { decodeText } from '@shared/core/text';
import { checkFields, readJson } from '@shared/files/json';
import { type Message, message } from '@shared/text/message';

/** Spacewar, Valve's sample, which every Steam account owns. */
export const TEST_APP_ID = 480;
const MAX_ID = 999_999_999;
const MAX_IDS_BYTES = 4096;

const idSchema = z.int().min(1).max(MAX_ID);
const depotSchema = idSchema.nullable();
const idsSchema = z.strictObject({
  appId: idSchema,
  /** Null for a system that is not shipped. */
  depots: z.strictObject({ windows: depotSchema, linux: depotSchema, macos: depotSchema }),
  /** The beta branch on which an upload goes live, or null to leave that to the Steamworks site. */
  branch: z.string().nullable(),
});
export type SteamIds = z.infer<typeof idsSchema>;

/** What `steam.json` holds: the ids of everything that is released. */
export function readSteamIds(bytes: Uint8Array): Result<SteamIds, Message> {
  const json = readJson(bytes, MAX_IDS_BYTES);
  return json.ok ? checkFields(idsSchema, json.value) : json;
}

/** The app id in a `steam_appid.txt`, however an editor saved it. */
export function readAppId(bytes: Uint8Array, path: string): Result<number, Message> {
  const text = decodeText(bytes).trim();
  return /^[1-9]\d{0,8}$/.test(text) ? ok(Number(text)) : fail(message('steam.badAppId', { path }));
}
