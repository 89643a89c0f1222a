import type { Blueprint } from '@shared/parks/blueprint';
import { writeParkFile } from '@shared/parks/park-file';
import { exportName } from '@shared/parks/starters';
import { type Message, message } from '@shared/text/message';
import { download } from '../../components/download';

/** Returns what to tell the player. */
export function downloadPark(park: Blueprint): Message {
  download(exportName(park), new Blob([writeParkFile(park)], { type: 'application/json' }));
  return message('parkList.exported', { name: exportName(park) });
}
