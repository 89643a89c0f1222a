<script setup lang="ts">
import { Play, Settings, Users } from '@lucide/vue';
import { computed } from 'vue';
import type { AppState } from '@shared/bridge/view';
import { rulesetOf } from '@shared/game/rules';
import { t } from '@shared/text/say';
import LevelPicker from '../../components/LevelPicker.vue';
import MenuCard from '../../components/MenuCard.vue';
import ShareCode from '../../components/ShareCode.vue';
import SlowLinkNote from '../../components/SlowLinkNote.vue';
import { describeMap } from '../../components/words';
import { useAppStore } from '../../stores/app';
import type { RunDigest } from '../../stores/run-digest';
import LeaveRunButtons from './LeaveRunButtons.vue';
import SeriesStanding from './SeriesStanding.vue';
import TeamPerks from './TeamPerks.vue';

/** `carryOn` is the wording of the button that goes back to the run. */
const props = defineProps<{
  state: AppState;
  digest: RunDigest | null;
  heading: string;
  detail: string;
  carryOn: string;
}>();
defineEmits<{ carryOn: []; settings: []; players: []; listFriends: [] }>();
const hostsOthers = computed(() => props.state.status === 'hosting' && !props.state.solo);
const app = useAppStore();
const hasLevel = computed(() => {
  const terms = props.state.table?.run?.terms;
  return terms && !terms.drill && rulesetOf(terms).id === 'routes' && props.state.status !== 'watching';
});
const hasPerks = computed(() => props.digest?.team.some(({ perks }) => perks.length > 0));
</script>

<template>
  <MenuCard class="pause" :class="{ wide: hasPerks || hasLevel }" :label="heading" interrupts>
    <div class="columns">
      <div class="actions ui-stack">
        <h2>{{ heading }}</h2>
        <p class="detail">{{ detail }}</p>
        <button class="ui-button primary large" @click="$emit('carryOn')">
          <Play fill="currentColor" />{{ carryOn }}
        </button>
        <SlowLinkNote v-if="state.table" :table="state.table" :me="state.me" />
        <SeriesStanding v-if="state.table" :table="state.table" />
        <ShareCode
          v-if="state.table && !state.solo"
          class="share"
          :code="state.table.code"
          :backend="state.backend"
          @list-friends="$emit('listFriends')"
        />
        <div class="pair">
          <button class="ui-button" @click="$emit('settings')"><Settings />{{ t('settings.heading') }}</button>
          <button v-if="hostsOthers" class="ui-button" @click="$emit('players')">
            <Users />{{ t('players.heading') }}
          </button>
        </div>
        <div class="pair"><LeaveRunButtons :state="state" /></div>
        <p v-if="state.table?.run" class="ui-hint">{{ describeMap(state.table.run.terms) }}</p>
      </div>
      <div v-if="(hasPerks || hasLevel) && digest && state.table?.run" class="team ui-stack">
        <TeamPerks class="ui-grow" :run="state.table.run" :team="digest.team" />
        <div v-if="hasLevel" class="level ui-row">
          <h3 class="ui-caption">{{ t('settings.level') }}</h3>
          <LevelPicker
            class="ui-grow"
            :value="state.preferences.level"
            @pick="app.request('setPreferences', { level: $event })"
          />
        </div>
      </div>
    </div>
  </MenuCard>
</template>

<style scoped>
.wide {
  --card-width: 58rem;
}

.wide .columns {
  grid-template-columns: 21.5rem;
  gap: 0.9rem;
}

/* In the smallest window a full build scrolls by itself, so that the buttons stay in sight. */
.team {
  max-height: calc(100vh - 4.6rem);
}

.columns {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 1.4rem;
}

.actions {
  justify-content: center;
  gap: 0.9rem;
}

.level {
  flex-wrap: wrap;
  justify-content: center;
  row-gap: 0.1rem;
}

.level .ui-grow {
  flex: 1 0 auto;
}

.pair {
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: var(--gap);
}

/* With larger text, the code and a series' standing fit only if the rows close up. */
:root:not([data-text-size='normal']) .actions {
  gap: 0.6rem;
}

.detail {
  margin-top: -0.5rem;
  overflow: hidden;
  color: var(--chalk-dim);
}

.share {
  margin-top: 0.4rem;
  padding: 0.8rem 0 1.1rem;
  border-block: var(--line) solid var(--ink-line);
}

/* In the smallest window too, larger text must not push SAVE AND QUIT out of sight. */
@media (height < 700px) {
  :root:not([data-text-size='normal']) .pause {
    :deep(.card) {
      padding-block: 0.6rem;
    }

    .actions {
      gap: 0.45rem;
    }

    h2,
    .share {
      --code-size: 1.5rem;
    }

    .share {
      margin: 0;
      padding: 0;
      border: 0;
    }

    .share :deep(h3) {
      display: none;
    }
  }
}
</style>
