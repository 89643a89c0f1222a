import type { RankedEntry } from '../model/leaderboards';
import type { WorkshopItem } from '../model/workshop';
import { Result, type ServerAnswer } from '../world';
import { u32, u64, u8 } from './wire';

/** The most that a field is aligned to: 4 bytes on Linux and macOS, and 8 on Windows. */
export type Packing = 4 | 8;
/** A number, which is aligned to its own size, or an array of `char`, which is not aligned. */
type Field = Buffer | { chars: Buffer };

const flag = (value: boolean): Buffer => u8(Number(value));
const i32 = (value: number): Buffer => u32(value >>> 0);

function chars(sizeBytes: number, text = ''): Field {
  const bytes = Buffer.alloc(sizeBytes);
  bytes.write(text, 0, sizeBytes - 1);
  return { chars: bytes };
}

/** Lays fields out as a C compiler does, so that no offset here is copied from the game's own tables. */
function struct(packing: Packing, ...fields: Field[]): Buffer {
  const alignmentOf = (field: Field): number => ('chars' in field ? 1 : Math.min(field.length, packing));
  const padded = (bytes: Buffer, alignment: number): Buffer =>
    Buffer.concat([bytes], Math.ceil(bytes.length / alignment) * alignment);
  const laidOut = fields.reduce<Buffer>(
    (before, field) => Buffer.concat([padded(before, alignmentOf(field)), 'chars' in field ? field.chars : field]),
    Buffer.alloc(0),
  );
  return padded(laidOut, Math.max(...fields.map(alignmentOf)));
}

function fieldsOf(answer: ServerAnswer): [id: number, ...fields: Field[]] {
  switch (answer.type) {
    case 'CallFailed':
      return [0, u8(0)];
    case 'LeaderboardFound':
      return [1104, u64(answer.board ?? 0), flag(answer.board !== null)];
    case 'LeaderboardScoresDownloaded':
      return [1105, u64(answer.board), u64(answer.entries), i32(answer.count)];
    case 'LeaderboardScoreUploaded':
      // The last two are the new and the old rank.
      return [1106, flag(answer.success), u64(answer.board), i32(answer.score), flag(answer.changed), i32(0), i32(0)];
    case 'LeaderboardUGCSet':
      return [1111, i32(answer.result), u64(answer.board)];
    case 'FileShared':
      return [1307, i32(answer.result), u64(answer.file), chars(260)];
    case 'ItemSubscribed':
      return [1313, i32(answer.result), u64(answer.item)];
    case 'ItemUnsubscribed':
      return [1315, i32(answer.result), u64(answer.item)];
    case 'FileDownloaded':
      // The app comes before the size, and the file's name and owner after it.
      return [1317, i32(answer.result), u64(answer.file), u32(0), i32(answer.sizeBytes), chars(260), u64(0)];
    case 'FileWritten':
      return [1331, i32(answer.result)];
    case 'ItemsQueried':
      return [3401, u64(answer.query), i32(answer.result), u32(answer.count), u32(answer.total), u8(0), chars(256)];
    case 'ItemCreated':
      return [3403, i32(answer.result), u64(answer.item), flag(answer.needsAgreement)];
    case 'ItemUpdated':
      return [3404, i32(answer.result), flag(answer.needsAgreement), u64(answer.item)];
  }
}

export function layOutAnswer(answer: ServerAnswer, packing: Packing): [id: number, struct: Buffer] {
  const [id, ...fields] = fieldsOf(answer);
  return [id, struct(packing, ...fields)];
}

/** A `LeaderboardEntry_t`. */
export function layOutEntry({ user, rank, score, details, file }: RankedEntry, packing: Packing): Buffer {
  return struct(packing, u64(user), i32(rank), i32(score), i32(details.length >> 2), u64(file));
}

/** A `SteamUGCDetails_t`, as far as its votes. The caller's is zeroed, so the rest may be left out. */
export function layOutItem(item: WorkshopItem | null): Buffer {
  if (!item) return struct(4, u64(0), i32(Result.FileNotFound));
  const head = [u64(item.id), i32(Result.Ok), i32(0), u32(0), u32(0)];
  const words = [chars(129, item.title), chars(8000, item.description), u64(item.owner), u32(0), u32(0), u32(0)];
  const listing = [i32(item.visibility), flag(item.banned), u8(0), u8(0), chars(1025, item.tags.join(','))];
  const files = [u64(0), u64(0), chars(260), i32(0), i32(0), chars(256)];
  return struct(4, ...head, ...words, ...listing, ...files, u32(item.votesUp));
}
