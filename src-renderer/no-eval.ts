import { config } from 'zod';

// zod tries `eval` as it builds its first schema, which the page's security policy reports as a violation. The shared
// modules build theirs as they load, so this has to be the page's first import.
config({ jitless: true });
