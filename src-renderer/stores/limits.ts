import type * as Contract from '@shared/bridge/contract';
import type * as Settings from '@shared/bridge/settings';

// Those modules build schemas as they load, which probes `eval` and so breaks the page's security policy. The values
// are restated here instead, and the types stop the copies from drifting.
export const SEATS: typeof Settings.SEATS = 4;
export const DEFAULT_PORT: typeof Settings.DEFAULT_PORT = 7777;
export const MAX_TEXT_LENGTH: typeof Contract.MAX_TEXT_LENGTH = 4096;
export const HOST_LEAVE_RULES: typeof Settings.HOST_LEAVE_RULES = ['end', 'auto', 'claim'];
