<script setup lang="ts">
import { computed } from 'vue';
import { PARKS } from '@shared/game/content/parks';
import { spotRuleIdOf } from '@shared/game/content/spot-rules';
import type { RulesetId } from '@shared/game/rules';
import type { MapPick } from '@shared/game/terms';
import type { Blueprint } from '@shared/parks/blueprint';
import { t } from '@shared/text/say';
import PlayerName from './PlayerName.vue';

const props = defineProps<{ park: MapPick['park']; handmade: Blueprint | null; rules: RulesetId }>();

const hint = computed(() => {
  const { park, handmade, rules } = props;
  if (park === 'handmade') {
    const rule = rules === 'routes' && handmade && t(`spotRule.${spotRuleIdOf(handmade)}`);
    return rule ? t('pick.handmadeRule', { rule }) : t('parkList.unlocksNothing');
  }
  return t(rules === 'routes' ? `pick.spotRule.${spotRuleIdOf(PARKS[park])}` : `park.${park}.twist`);
});
</script>

<template>
  <div class="caption">
    <PlayerName v-if="park === 'handmade' && handmade" class="name" :name="handmade.name" />
    <p v-else>{{ t(`park.${park}`) }}</p>
    <p class="ui-hint">{{ hint }}</p>
  </div>
</template>

<style scoped>
.caption {
  min-width: 0;
}

.name {
  margin-inline: auto;
  padding-inline: 0.4rem;
}
</style>
