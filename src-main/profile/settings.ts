import { DEFAULT_PREFERENCES, type Preferences, preferencesSchema } from '@shared/bridge/preferences';
import { MIGRATIONS } from '@shared/files/migrations';
import type { Format } from './guarded-file';

export const SETTINGS: Format<Preferences> = {
  name: 'settings',
  migrations: MIGRATIONS.settings,
  schema: preferencesSchema,
  fresh: DEFAULT_PREFERENCES,
};
