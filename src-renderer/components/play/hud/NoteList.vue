<script setup lang="ts">
import { say, t } from '@shared/text/say';
import ArtPicture from '../../../art/ArtPicture.vue';
import { NOTE_ICONS } from '../../icons';
import type { Note } from './notes';

/** `brief` leaves only the names. */
defineProps<{ notes: Note[]; brief?: boolean }>();
</script>

<template>
  <ul class="notes" :class="{ brief }" data-testid="notes">
    <li v-for="{ kind, boss, title, text, isNew } in notes" :key="kind" :class="[kind, { new: isNew && !brief }]">
      <ArtPicture v-if="boss" class="portrait" :of="{ kind: 'bosses', id: boss }" />
      <div class="ui-grow">
        <strong>
          <component :is="NOTE_ICONS[kind]" v-if="!boss" />{{ say(title) }}
          <span v-if="isNew && !brief" class="ui-pill good">{{ t('play.note.new') }}</span>
        </strong>
        <template v-if="!brief">{{ say(text) }}</template>
      </div>
    </li>
  </ul>
</template>

<style scoped>
.notes {
  display: grid;
  gap: 0.25rem;
  text-align: left;
}

.brief {
  justify-items: end;
}

li {
  --tone: var(--accent);
  display: flex;
  align-items: center;
  gap: 0.45rem;
  padding: 0.25rem 0.6rem 0.3rem;
  border-left: 0.25rem solid var(--tone);
  border-radius: var(--radius);
  background: var(--ink-panel);
  font-weight: 700;
}

.portrait {
  height: var(--portrait, calc(var(--unit) * 2.6));
  margin-left: -0.3rem;
}

.brief .portrait {
  height: 1.6rem;
  margin-block: -0.15rem;
}

.new {
  --tone: var(--good);
}

.boss {
  --tone: var(--bad);
}

.nextBoss {
  --tone: var(--chalk-dim);
}

strong {
  display: flex;
  align-items: center;
  gap: 0.35rem;
  color: var(--tone);
  font: 1.05rem / 1.25 var(--font-display);
}

.ui-pill {
  margin-left: auto;
  padding-block: 0;
}
</style>
