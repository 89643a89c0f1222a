import { z } from 'zod';
import type { GameDefinition } from '../definition';
import type { GameTypes } from '../game';

/** The shared document, as one peer has it. `serial` rises by one with each batch of edits, and each load. */
export interface Replica<G extends GameTypes> {
  serial: number;
  document: G['document'];
}

export const packedDocumentSchema = z.object({ serial: z.int().min(0).max(0xffff_ffff), text: z.string() });
export type PackedDocument = z.infer<typeof packedDocumentSchema>;

export function packReplica<G extends GameTypes>(
  { serial, document }: Replica<G>,
  game: GameDefinition<G>,
): PackedDocument {
  return { serial, text: game.document?.pack(document) ?? '' };
}

export function unpackReplica<G extends GameTypes>(
  { serial, text }: PackedDocument,
  game: GameDefinition<G>,
): Replica<G> | null {
  const document = game.document?.unpack(text) ?? null;
  return document === null ? null : { serial, document };
}

/** Null if the edits do not fit. */
export function editReplica<G extends GameTypes>(
  replica: Replica<G>,
  edits: G['edit'][],
  game: GameDefinition<G>,
): Replica<G> | null {
  const document = game.document?.apply(replica.document, edits) ?? null;
  return document === null ? null : { serial: replica.serial + 1, document };
}
