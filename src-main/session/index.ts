// A session for up to a handful of players in deterministic lockstep, with a lobby, rejoining and host migration. It knows
// no game: see `GameDefinition`, and `examples/tug-of-war` for a small one. Import nothing else from this folder.
export type { GameDefinition } from './definition';
export { type DriverClock, SessionDriver, type SessionListener } from './driver';
export type { Desync, Ending, SessionEvent } from './events';
export type { GameTypes, InputContext, InputFormat, Recorder, SessionSettings, Simulation, Types } from './game';
export { PROTOCOL } from './limits';
export type { Timelines } from './lockstep/timelines';
export type { SessionConfig } from './peer';
export type { TableEvent } from './roster/events';
export { mayResize, seatedForNextRun } from './roster/seating';
export {
  hostOf,
  idSchema,
  isSeated,
  knownTo,
  liveRun,
  memberOf,
  membersOf,
  placesOf,
  playerCount,
} from './roster/table';
export type { Member, Run, Table } from './roster/table';
export type { Command, Plan, SessionView } from './session';
export { type Build, PacketCodec } from './wire/packets';
