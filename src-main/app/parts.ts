import type { Backends } from './backends';
import type { Broadcaster } from './broadcaster';
import type { NetLog } from './net-log';
import type { NoticeBoard } from './notice-board';
import type { PlayerInput } from './player-input';
import type { Ports } from './ports';
import type { Progress } from './progress';
import type { ReplayRecorder } from './replays/recorder';

/** The parts of `Game` that several others depend on. They name this, since importing `Game` would be a cycle. */
export interface AppParts {
  ports: Ports;
  backends: Backends;
  broadcaster: Broadcaster;
  input: PlayerInput;
  log: NetLog;
  notices: NoticeBoard;
  progress: Progress;
  recorder: ReplayRecorder;
  publishState: () => void;
}
