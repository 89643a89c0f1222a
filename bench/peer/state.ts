import { schema } from '@colyseus/schema';

export const ROOM = 'derby';
/** Numbers are shorter on the wire than names. */
export const MESSAGES = { stick: 0, probe: 1 };
/** A stick travels as two signed bytes. */
export const AXIS_MAX = 127;

export const Player = schema({ name: 'string', x: 'float32', y: 'float32', connected: 'boolean', probes: 'uint8' });
export const Ball = schema({ x: 'float32', y: 'float32', z: 'float32' });
export const State = schema({ players: { map: Player }, ball: Ball });
export type State = InstanceType<typeof State>;
