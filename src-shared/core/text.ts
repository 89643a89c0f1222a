import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** UTF-8, or UTF-16 after a byte order mark, as Notepad and PowerShell save it. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** For quoting someone's text in an error. */
export function abridge(text: string, maxLength: number): string {
  return text.length > maxLength ? `${text.slice(0, maxLength)}…` : text;
}
