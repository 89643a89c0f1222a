<script setup lang="ts">
import { Gamepad2, Keyboard, X } from '@lucide/vue';
import { computed } from 'vue';
import { MAX_TEXT_LENGTH } from '@shared/bridge/contract';
import type { CouchGuest } from '@shared/bridge/couch';
import { LEVELS } from '@shared/bridge/preferences';
import type { BatterId } from '@shared/game/content/batters';
import { t } from '@shared/text/say';
import ArtPicture from '../../art/ArtPicture.vue';
import { usePrompts } from '../../input/prompts';
import { useCouchStore } from '../../stores/couch';
import CyclePicker from '../CyclePicker.vue';
import RefusalBubble from '../RefusalBubble.vue';
import ToggleSwitch from '../ToggleSwitch.vue';
import { useRefusal } from '../use-refusal';

const ASSISTS = ['wideWindows', 'autoRun'] as const;

const props = defineProps<{ guest: CouchGuest; localIndex: number; batters: readonly BatterId[] }>();
const [couch, prompt] = [useCouchStore(), usePrompts()];
const { refusal, ask, refuse } = useRefusal();
const title = computed(() => t('couch.guest', { number: props.localIndex }));
const onKeyboard = computed(() => couch.devices[props.localIndex] === 'keyboard');

async function change(changes: Partial<CouchGuest>): Promise<void> {
  await ask('setCouchGuest', { localIndex: props.localIndex, ...changes });
}

async function rename({ target }: Event): Promise<void> {
  if (target instanceof HTMLInputElement) await change({ name: target.value });
}

async function remove(): Promise<void> {
  const reply = await couch.remove(props.localIndex);
  refuse(reply.ok ? null : reply.error);
}
</script>

<template>
  <section class="guest ui-tile ui-stack" :aria-label="title">
    <header class="ui-row">
      <component :is="onKeyboard ? Keyboard : Gamepad2" />
      <span v-if="couch.unplugged.includes(localIndex)" class="waiting ui-grow">
        {{ t('couch.noDevice', { button: prompt('confirm', 'pad') }) }}
      </span>
      <span v-else class="ui-grow">{{ t(onKeyboard ? 'couch.keyboard' : 'couch.pad') }}</span>
      <button class="ui-icon-button" :aria-label="t('couch.remove', { name: guest.name || title })" @click="remove">
        <X />
      </button>
    </header>
    <input
      class="ui-field"
      dir="auto"
      autocomplete="off"
      spellcheck="false"
      :maxlength="MAX_TEXT_LENGTH"
      :aria-label="t('couch.name')"
      :placeholder="t('couch.name')"
      :value.attr="guest.name"
      @change="rename"
    />
    <CyclePicker
      :options="batters"
      :value="guest.batter"
      :noun="t('pick.batterNoun')"
      @pick="(batter) => change({ batter })"
    >
      <span class="batter ui-row">
        <ArtPicture class="portrait" :of="{ kind: 'batters', id: guest.batter }" />{{ t(`batter.${guest.batter}`) }}
      </span>
    </CyclePicker>
    <CyclePicker
      :options="LEVELS"
      :value="guest.level"
      :noun="t('couch.levelNoun')"
      @pick="(level) => change({ level })"
    >
      <span class="ui-hint">{{ t('settings.level') }}</span>
      {{ t(guest.level === 'table' ? 'settings.level.table' : `difficulty.${guest.level}`) }}
    </CyclePicker>
    <ToggleSwitch
      v-for="assist in ASSISTS"
      :key="assist"
      :on="guest.assists[assist]"
      :label="t(`settings.${assist}`)"
      @set="(on) => change({ assists: { ...guest.assists, [assist]: on } })"
    >
      <span class="ui-grow">{{ t(`settings.${assist}`) }}</span>
    </ToggleSwitch>
    <RefusalBubble :refusal="refusal" />
  </section>
</template>

<style scoped>
.guest {
  gap: 0.4rem;
  animation: menu-rise 0.25s;
}

.waiting {
  color: var(--accent);
}

.batter {
  justify-content: center;
  gap: 0.4rem;
}

.portrait {
  height: 1.7rem;
}
</style>
