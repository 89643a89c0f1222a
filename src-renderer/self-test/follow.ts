import type { Pinia } from 'pinia';
import { createApp, defineAsyncComponent, h, shallowRef } from 'vue';
import type { SelfTestPort, SelfTestView } from '@shared/bridge/self-test';

const SelfTestCard = defineAsyncComponent(() => import('./SelfTestCard.vue'));

/** Puts the self-test's card over the game, if this launch turns out to be a self-test. */
export function followSelfTest(port: SelfTestPort, pinia: Pinia): void {
  const view = shallowRef<SelfTestView | null>(null);
  const card = createApp(() => view.value && h(SelfTestCard, { view: view.value, onAnswer: port.answer }));
  port.subscribe((newest) => {
    const isFirst = view.value === null;
    view.value = newest;
    if (isFirst) card.use(pinia).mount(document.body.appendChild(document.createElement('div')));
  });
}
