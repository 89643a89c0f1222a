// npm run schema: writes the park format's JSON Schema, which a test compares with the code.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { parkFileSchema } from '@shared/parks/park-file';
import { ROOT } from './paths';

writeFileSync(join(ROOT, 'docs', 'park.schema.json'), `${JSON.stringify(z.toJSONSchema(parkFileSchema), null, 2)}\n`);
