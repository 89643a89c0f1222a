import type { z } from 'zod';
import type { GameTypes, InputFormat } from './game';
import type { GameReducer } from './roster/events';
import type { Table, TableFormat } from './roster/table';

export interface DocumentFormat<G extends GameTypes> {
  editsSchema: z.ZodType<G['edit'][]>;
  isShared: (table: Table<G>) => boolean;
  /** Null if the edits do not fit. */
  apply: (document: G['document'], edits: G['edit'][]) => G['document'] | null;
  pack: (document: G['document']) => string;
  unpack: (text: string) => G['document'] | null;
  /** For a new host to whom no survivor brought a copy. */
  recover: (table: Table<G>) => G['document'] | null;
}

/** All that the session needs to know of a game before any run. */
export interface GameDefinition<G extends GameTypes> extends TableFormat<G> {
  /** Peers with another number refuse each other. */
  rules: number;
  ticksPerSecond: number;
  /** How far prediction may run ahead of the confirmed state. A round trip longer than this slows the table. */
  maxLeadTicks: number;
  input: InputFormat<G>;
  reduce?: GameReducer<G>;
  /** For lists of games nearby: the table's title, or with none its host's name. */
  describe: (table: Table<G>) => { name: string; titled: boolean };
  document?: DocumentFormat<G>;
}
