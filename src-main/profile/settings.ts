import { DEFAULT_PREFERENCES, type Preferences, preferencesSchema } from '@shared/bridge/preferences';
import { MIGRATIONS } from '@shared/files/migrations';
import { salvageFields } from '@shared/files/salvage';
import type { Format } from './guarded-file';

export const SETTINGS: Format<Preferences> = {
  name: 'settings',
  migrations: MIGRATIONS.settings,
  schema: preferencesSchema,
  fresh: DEFAULT_PREFERENCES,
  salvage: (json) => salvageFields(SETTINGS, DEFAULT_PREFERENCES, json),
};
