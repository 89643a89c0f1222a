import type * as Contract from '@shared/bridge/contract';

/** The page takes only types from the contract, and this one stops the copy from drifting. */
export const MAX_TEXT_LENGTH: typeof Contract.MAX_TEXT_LENGTH = 4096;
