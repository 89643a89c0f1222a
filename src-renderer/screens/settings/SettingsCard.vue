<script setup lang="ts">
import { computed, nextTick, onMounted, ref, useTemplateRef, watch } from 'vue';
import type { Preferences } from '@shared/bridge/preferences';
import { t } from '@shared/text/say';
import MenuCard from '../../components/MenuCard.vue';
import RefusalBubble from '../../components/RefusalBubble.vue';
import TabBar from '../../components/TabBar.vue';
import { useEscape } from '../../components/use-escape';
import { useRefusal } from '../../components/use-refusal';
import AssistsPanel from './AssistsPanel.vue';
import ControlsPanel from './ControlsPanel.vue';
import DisplayPanel from './DisplayPanel.vue';
import HelpPanel from './HelpPanel.vue';
import SoundPanel from './SoundPanel.vue';

const PANELS = { sound: SoundPanel, display: DisplayPanel, assists: AssistsPanel };
const SECTIONS = ['sound', 'display', 'assists', 'controls', 'help'] as const;

defineProps<{ preferences: Preferences }>();
const emit = defineEmits<{ close: [] }>();
const { refusal, ask } = useRefusal();
useEscape(() => emit('close'));

const section = ref<(typeof SECTIONS)[number]>('sound');
const tabs = computed(() => SECTIONS.map((value) => ({ value, text: t(`settings.${value}`) })));
const header = useTemplateRef<HTMLElement>('header');

async function focusTab(): Promise<void> {
  await nextTick();
  header.value?.querySelector<HTMLElement>('[aria-selected="true"]')?.focus();
}

onMounted(focusTab);
watch(section, focusTab);
</script>

<template>
  <MenuCard class="settings" :label="t('settings.heading')">
    <header ref="header" class="ui-row">
      <h2>{{ t('settings.heading') }}</h2>
      <TabBar :label="t('settings.sections')" :value="section" :tabs="tabs" @pick="section = $event" />
    </header>
    <div class="panel ui-stack ui-scroll" role="tabpanel" :aria-label="t(`settings.${section}`)">
      <ControlsPanel v-if="section === 'controls'" />
      <HelpPanel v-else-if="section === 'help'" />
      <component
        :is="PANELS[section]"
        v-else
        :preferences="preferences"
        @change="(changes: Partial<Preferences>) => ask('setPreferences', changes)"
      />
    </div>
    <div class="ui-stack">
      <button class="done ui-button primary large" @click="emit('close')">{{ t('settings.close') }}</button>
      <RefusalBubble :refusal="refusal" />
    </div>
  </MenuCard>
</template>

<style scoped>
/* One height for every section, so that the tabs stay under the pointer. */
.settings {
  --card-width: 50rem;
  --card-height: 34rem;
  --setting-width: 21rem;
}

header {
  flex-wrap: wrap;
  justify-content: space-between;
}

/* The padding leaves room for a focus ring, which scrolling would clip. */
.panel {
  flex: 1 1 0;
  gap: 0.4rem;
  margin: -0.3rem;
  padding: 0.3rem;
  text-align: left;
}

.done {
  align-self: center;
  width: 14rem;
}
</style>
