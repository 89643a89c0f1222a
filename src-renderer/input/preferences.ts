import { DEFAULT_PREFERENCES, type Preferences } from '@shared/bridge/preferences';
import { useAppStore } from '../stores/app';

/** The defaults stand in until the app has answered. */
export function currentPreferences(): Preferences {
  return useAppStore().state?.preferences ?? DEFAULT_PREFERENCES;
}
