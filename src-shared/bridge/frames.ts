import type { BridgeEvent, RequestName } from './contract';

// What travels between a page and the app, over IPC or a WebSocket.

/** `seen` acknowledges a picture, and asks for the next. */
export type FrameToApp = { type: 'request'; id: number; name: RequestName; payload: unknown } | { type: 'seen' };
export type FrameToPage = BridgeEvent | { type: 'reply'; id: number; reply: unknown };

/** The browser shell closes a socket that sends more at once. */
export const MAX_FRAME_BYTES = 64 * 1024;
