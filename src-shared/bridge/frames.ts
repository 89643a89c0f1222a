import type { BridgeEvent, RequestName } from './contract';
import type { SelfTestView } from './self-test';

// What travels between a page and the app, over IPC or a WebSocket.

/** `seen` acknowledges a render state, and asks for the next. */
export type FrameToApp =
  | { type: 'request'; id: number; name: RequestName; payload: unknown }
  | { type: 'seen' }
  | { type: 'selfTest'; serial: number; answer: unknown };
export type FrameToPage =
  | BridgeEvent
  | { type: 'reply'; id: number; reply: unknown }
  | { type: 'selfTest'; view: SelfTestView };

/** The browser shell closes a socket that sends more at once. */
export const MAX_FRAME_BYTES = 64 * 1024;
