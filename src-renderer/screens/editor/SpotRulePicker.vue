<script setup lang="ts">
import { spotRuleIdOf } from '@shared/game/content/spot-rules';
import { type Blueprint, SPOT_RULE_IDS } from '@shared/parks/blueprint';
import { t } from '@shared/text/say';
import CyclePicker from '../../components/CyclePicker.vue';
import { useEditorStore } from '../../stores/editor';

const OPTIONS = ['palette', ...SPOT_RULE_IDS] as const;

defineProps<{ park: Blueprint }>();
const store = useEditorStore();
</script>

<template>
  <CyclePicker
    :options="OPTIONS"
    :value="park.spotRule ?? 'palette'"
    :noun="t('editor.spotRuleNoun')"
    @pick="(rule) => store.act((editor) => editor.setSpotRule(rule === 'palette' ? undefined : rule))"
  >
    <span class="ui-hint">{{ t('editor.spotRule') }}</span>
    {{
      park.spotRule
        ? t(`spotRule.${park.spotRule}`)
        : t('editor.paletteRule', { palette: t(`palette.${park.palette}`) })
    }}
  </CyclePicker>
  <p class="ui-hint">{{ t(`spotRule.${spotRuleIdOf(park)}.effect`) }}</p>
</template>
