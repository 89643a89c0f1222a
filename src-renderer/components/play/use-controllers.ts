import { computed, onScopeDispose, type Ref, shallowRef, watch } from 'vue';
import type { Call } from '@shared/bridge/chat';
import type { RenderState } from '@shared/bridge/view';
import { Controller } from '../../input/controller';
import { asSeenBy } from '../../input/couch-view';
import { openPadSubset, pads } from '../../input/pad-polling';
import type { PingTarget } from '../../input/ping-cursor';
import { createPlayDevice } from '../../input/play-device';
import { useAppStore } from '../../stores/app';
import { useCouchStore } from '../../stores/couch';
import { usePlayLink } from '../../stores/play-link';

interface Controllers {
  follow: (renderState: RenderState) => void;
  /** The map has one cursor, which the first to hold the ping button has. */
  cursor: Readonly<Ref<PingTarget | null>>;
  /** By local player. */
  wheels: Ref<(Call | null)[]>;
}

/** A controller for each player on this machine, which are heard while `active` holds. */
export function useControllers(active: () => boolean): Controllers {
  const [app, couch, { feed, lens }] = [useAppStore(), useCouchStore(), usePlayLink()];
  const [cursors, wheels] = [shallowRef<(PingTarget | null)[]>([]), shallowRef<(Call | null)[]>([])];
  const playerCount = shallowRef(1);
  let controllers: Controller[] = [];
  let newest: RenderState | null = null;

  function show<Shown>(list: Ref<(Shown | null)[]>, localIndex: number, shown: Shown | null): void {
    if ((list.value[localIndex] ?? null) !== shown)
      list.value = Object.assign([...list.value], { [localIndex]: shown });
  }

  function open(localIndex: number, alone: boolean, onClose: (close: () => void) => void): Controller {
    const own = alone ? null : openPadSubset((index) => couch.holderOf(index) === localIndex);
    const by = alone ? {} : { localIndex };
    const controller = new Controller({
      device: createPlayDevice(own?.subset ?? pads, alone || couch.holderOf('keyboard') === localIndex),
      lens,
      nowMs: () => performance.now(),
      sendStick: (stick) => void app.request('stick', { ...stick, ...by }),
      sendPing: (place) => void app.request('ping', { place, ...by }),
      sendSpotPing: (spot) => void app.request('pingSpot', { spot, ...by }),
      sendCall: (call) => void app.request('call', { call, ...by }),
      showCursor: (target) => show(cursors, localIndex, target),
      showWheel: (call) => show(wheels, localIndex, call),
      sendPress(action, timeMs) {
        const moment = feed.clock.momentAt(timeMs);
        void app.request('press', { action, moment, ...by });
        if (action === 'swing') feed.showSwing(moment, performance.now(), newest && asSeenBy(newest, localIndex).place);
      },
    });
    onClose(() => {
      controller.setActive(false);
      own?.close();
    });
    return controller;
  }

  const closers: (() => void)[] = [];
  const closeAll = (): void => closers.splice(0).forEach((close) => close());
  watch(
    [playerCount, () => couch.holderOf('keyboard')],
    ([count]) => {
      closeAll();
      controllers = Array.from({ length: count }, (_, index) =>
        open(index, count === 1, (close) => closers.push(close)),
      );
      for (const controller of controllers) controller.setActive(active());
    },
    { immediate: true, flush: 'sync' },
  );
  watch(active, (on) => controllers.forEach((controller) => controller.setActive(on)));
  onScopeDispose(closeAll);

  function follow(renderState: RenderState): void {
    newest = renderState;
    playerCount.value = renderState.couch?.length ?? 1;
    controllers.forEach((controller, localIndex) => controller.follow(asSeenBy(renderState, localIndex)));
  }

  return {
    follow,
    cursor: computed(() => cursors.value.find((target) => typeof target === 'number' || target) ?? null),
    wheels,
  };
}
