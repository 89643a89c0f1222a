import { defineStore } from 'pinia';
import { computed, onScopeDispose, ref, watch } from 'vue';
import type { Reply } from '@shared/bridge/contract';
import { MAX_COUCH_GUESTS } from '@shared/bridge/couch';
import { PAD } from '../input/pad-layout';
import { pads, setCouchMode } from '../input/pad-polling';
import { padInHand } from '../input/rumble';
import { useAppStore } from './app';

/** A pad's index, or the keyboard and mouse. */
export type DeviceId = number | 'keyboard';

/** In session storage, which outlives a reload and not the window. */
const DEVICES_KEY = 'couch-devices';

/** Which device each player on this machine holds. The machine's own player also has every device that no guest does. */
export const useCouchStore = defineStore('couch', () => {
  const app = useAppStore();
  /** By local player. */
  const devices = ref(JSON.parse(sessionStorage.getItem(DEVICES_KEY) ?? '[]') as (DeviceId | null)[]);
  const guestCount = computed(() => app.state?.couch.length ?? 0);
  /** The guests, by local index, who have no device or whose pad has gone. */
  const unplugged = ref<number[]>([]);
  const cardOpen = ref(false);

  /** Whose it is: 0 unless a guest holds it. */
  function holderOf(device: DeviceId): number {
    return Math.max(0, devices.value.slice(0, 1 + guestCount.value).indexOf(device));
  }

  function isFree(device: DeviceId): boolean {
    return holderOf(device) === 0 && devices.value[0] !== device;
  }

  function give(localIndex: number, device: DeviceId): void {
    devices.value = Array.from({ length: 1 + MAX_COUCH_GUESTS }, (_, index) => {
      const held = devices.value[index] ?? null;
      return index === localIndex ? device : held === device ? null : held;
    });
  }

  /** Whatever has just worked the menus is the own player's, unless a guest has it. */
  function noteOwnDevice(): void {
    const device = padInHand() ?? 'keyboard';
    if (holderOf(device) === 0) give(0, device);
  }

  /** A guest who is waiting for a device gets it. Otherwise it brings a new one. */
  async function join(device: DeviceId): Promise<Reply<'addToCouch'> | null> {
    const [waiting] = unplugged.value;
    give(waiting ?? guestCount.value + 1, device);
    return waiting === undefined ? app.request('addToCouch', {}) : null;
  }

  async function remove(localIndex: number): Promise<Reply<'removeFromCouch'>> {
    const reply = await app.request('removeFromCouch', { localIndex });
    if (reply.ok) devices.value = devices.value.toSpliced(localIndex, 1);
    return reply;
  }

  function findUnplugged(): void {
    const found = Array.from({ length: guestCount.value }, (_, index) => index + 1).filter((localIndex) => {
      const device = devices.value[localIndex] ?? null;
      return device !== 'keyboard' && (device === null || !pads.isPlugged(device));
    });
    if (found.join() !== unplugged.value.join()) unplugged.value = found;
  }

  onScopeDispose(
    pads.listen({
      polled: findUnplugged,
      press(button, _timeMs, index) {
        // On the title, the first pad to be pressed after a restart is the own player's.
        const replaces = button === PAD.a && unplugged.value.length > 0 && Boolean(app.state?.table) && isFree(index);
        if (replaces) void join(index);
        return replaces;
      },
    }),
  );

  watch(devices, (held) => sessionStorage.setItem(DEVICES_KEY, JSON.stringify(held)));
  watch(
    () => app.state?.status,
    (_status, before) => before === 'offline' && noteOwnDevice(),
  );
  watch(
    () => app.state?.table?.run?.id,
    () => (cardOpen.value = false),
  );
  watch([guestCount, cardOpen], () => setCouchMode(guestCount.value > 0 || cardOpen.value), { immediate: true });
  watch([unplugged, guestCount], ([now]) => {
    for (let localIndex = 1; localIndex <= guestCount.value; localIndex++)
      void app.request('setUnplugged', { localIndex, unplugged: now.includes(localIndex) });
  });

  return { devices, guestCount, unplugged, cardOpen, holderOf, isFree, noteOwnDevice, join, remove };
});
