import type { Blueprint } from '@shared/parks/blueprint';
import { writeParkFile } from '@shared/parks/park-file';
import { exportName } from '@shared/parks/starters';
import { type Message, message } from '@shared/text/message';

/** The browser has taken the file long before this, even if the player is still choosing where it goes. */
const DOWNLOAD_URL_MS = 60_000;

/** Returns what to tell the player. */
export function downloadPark(park: Blueprint): Message {
  const href = URL.createObjectURL(new Blob([writeParkFile(park)], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: exportName(park) }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_URL_MS);
  return message('parkList.exported', { name: exportName(park) });
}
