<script setup lang="ts">
import { storeToRefs } from 'pinia';
import { computed } from 'vue';
import type { AppState } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import ArtPicture from '../../art/ArtPicture.vue';
import ChoiceRow from '../../components/ChoiceRow.vue';
import { INDEX_SECTIONS, useMenuStore } from '../../stores/menus';
import ReplayList from '../replay/ReplayList.vue';
import AchievementList from './AchievementList.vue';
import GoalLine from './GoalLine.vue';
import { ENTRIES } from './index-entries';
import RecordBook from './RecordBook.vue';

defineProps<{ player: AppState['player'] }>();
const { indexSection: section } = storeToRefs(useMenuStore());
const choices = computed(() => INDEX_SECTIONS.map((value) => ({ value, text: t(`index.${value}`) })));
</script>

<template>
  <div class="index ui-panel">
    <ChoiceRow
      class="sections"
      :label="t('index.section')"
      :value="section"
      :choices="choices"
      @pick="section = $event"
    />
    <div v-if="section === 'replays'" class="ui-scroll" role="group" :aria-label="t('index.replays')">
      <ReplayList />
    </div>
    <div v-else :key="section" class="ui-scroll" role="group" tabindex="0" :aria-label="t(`index.${section}`)">
      <RecordBook v-if="section === 'records'" :career="player.career" />
      <AchievementList v-else-if="section === 'achievements'" :career="player.career" />
      <ul v-else class="ui-tile-list" :class="section">
        <li v-for="entry in ENTRIES[section](player)" :key="entry.id" class="ui-tile" :class="{ locked: entry.locked }">
          <ArtPicture v-if="entry.picture" class="portrait" :of="entry.picture" :locked="entry.locked" />
          <span v-else class="emblem"><component :is="entry.icon" /></span>
          <div class="ui-grow">
            <div class="ui-row">
              <h2 class="ui-name">{{ entry.name }}</h2>
              <span v-if="entry.tag" class="tag ui-caption">{{ entry.tag }}</span>
            </div>
            <p v-for="line in entry.lines" :key="line" class="ui-hint">{{ line }}</p>
            <GoalLine v-if="entry.locked" :goal="entry.goal" :career="player.career" />
          </div>
        </li>
      </ul>
    </div>
  </div>
</template>

<style scoped>
.index {
  width: 42rem;
  max-width: 100%;
  max-height: 100%;
  margin: 0 0 auto max(0rem, 30vw - 21.9rem);
}

.sections {
  flex: none;
}

/* One column would be too long for the window. */
.bosses {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
}

.portrait {
  height: calc(var(--unit) * 4.6);
  margin: -0.25rem -0.2rem -0.25rem -0.4rem;
}

.emblem {
  display: grid;
  flex: none;
  place-items: center;
  width: 3rem;
  height: 3rem;
  border-radius: 50%;
  background: var(--ink-well);
  color: var(--accent);
  font-size: 1.5rem;
}

.locked .emblem,
.locked h2 {
  color: var(--chalk-dim);
}

.tag {
  margin-left: auto;
}
</style>
