import { z } from 'zod';

/** Room for a pasted chat line with a code in it. */
export const MAX_TEXT_LENGTH = 4096;

export const nothing = z.strictObject({});
export const text = z.string().max(MAX_TEXT_LENGTH);
