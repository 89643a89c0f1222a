<script setup lang="ts">
import { Languages } from '@lucide/vue';
import type { Preferences } from '@shared/bridge/preferences';
import { LANGUAGE_IDS, LANGUAGES } from '@shared/text/languages';
import { t } from '@shared/text/say';
import CyclePicker from '../../components/CyclePicker.vue';
import { motionOf } from '../../components/use-display-preferences';
import ChoiceSetting from './ChoiceSetting.vue';
import SettingRow from './SettingRow.vue';
import SwitchSetting from './SwitchSetting.vue';

const LANGUAGE_CHOICES = ['auto', ...LANGUAGE_IDS] as const;
const QUALITIES = ['auto', 'low', 'medium', 'high'] as const;
const TEXT_SIZES = ['normal', 'large', 'largest'] as const;
const MOTIONS = ['system', 'full', 'reduced'] as const;

defineProps<{ preferences: Preferences }>();
defineEmits<{ change: [changes: Partial<Preferences>] }>();
</script>

<template>
  <SettingRow :label="t('settings.language')">
    <CyclePicker
      class="language"
      :options="LANGUAGE_CHOICES"
      :value="preferences.language"
      :noun="t('settings.language.noun')"
      @pick="(language) => $emit('change', { language })"
    >
      <span class="ui-row"
        ><Languages />{{
          preferences.language === 'auto' ? t('settings.language.auto') : LANGUAGES[preferences.language].name
        }}</span
      >
    </CyclePicker>
  </SettingRow>
  <SwitchSetting
    :label="t('settings.fullScreen')"
    :on="preferences.fullScreen"
    @set="$emit('change', { fullScreen: $event })"
  />
  <ChoiceSetting
    :label="t('settings.quality')"
    :value="preferences.quality"
    :choices="QUALITIES.map((value) => ({ value, text: t(`settings.quality.${value}`) }))"
    @set="$emit('change', { quality: $event })"
  />
  <ChoiceSetting
    :label="t('settings.textSize')"
    :value="preferences.textSize"
    :choices="TEXT_SIZES.map((value) => ({ value, text: t(`settings.textSize.${value}`) }))"
    @set="$emit('change', { textSize: $event })"
  />
  <ChoiceSetting
    :label="t('settings.motion')"
    :value="motionOf(preferences)"
    :choices="MOTIONS.map((value) => ({ value, text: t(`settings.motion.${value}`) }))"
    @set="$emit('change', { reducedMotion: $event === 'system' ? null : $event === 'reduced' })"
  />
  <SwitchSetting
    :label="t('settings.reducedFlashes')"
    :hint="t('settings.reducedFlashes.hint')"
    :on="preferences.reducedFlashes"
    @set="$emit('change', { reducedFlashes: $event })"
  />
</template>

<style scoped>
.language {
  width: var(--setting-width);
}

.language .ui-row {
  justify-content: center;
}
</style>
