import type { Settings } from '@shared/bridge/settings';
import { useRefusal } from '../../components/use-refusal';
import { useAppStore } from '../../stores/app';

type Refusal = ReturnType<typeof useRefusal>['refusal'];

/** Changes the table's settings, and remembers them for the next table that this player hosts. */
export function useTableSettings(): { refusal: Refusal; set: (changes: Partial<Settings>) => Promise<void> } {
  const { refusal, ask } = useRefusal();
  const app = useAppStore();

  /** The map is remembered as the table has it afterwards, since a new park can change the difficulty. */
  async function set(changes: Partial<Settings>): Promise<void> {
    const table = (await ask('setSettings', changes)).ok && app.state?.table;
    if (!table) return;
    const { park, difficulty, innings, rules, daily, series, onHostLeave } = table.settings;
    // A handmade park is remembered where it is picked, with its file.
    const map = { difficulty, ...(park !== 'handmade' && { park, file: null }) };
    await app.request('rememberPicks', { table: { ...map, innings, rules, daily, series, onHostLeave } });
  }

  return { refusal, set };
}
