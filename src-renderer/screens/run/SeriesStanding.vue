<script setup lang="ts">
import { computed } from 'vue';
import type { TableView } from '@shared/bridge/view';
import CrownCount from '../../components/CrownCount.vue';
import PlayerName from '../../components/PlayerName.vue';
import { describeSeries } from '../../components/words';

const props = defineProps<{ table: TableView }>();
const words = computed(() => describeSeries(props.table));
const leaders = computed(() =>
  props.table.seats.filter(({ crowns }) => crowns > 0).sort((a, b) => b.crowns - a.crowns),
);
</script>

<template>
  <div v-if="words" class="standing ui-well">
    <p>{{ words }}</p>
    <ul>
      <li v-for="{ id, name, crowns } in leaders" :key="id" class="ui-row">
        <PlayerName :name="name" /><CrownCount :count="crowns" />
      </li>
    </ul>
  </div>
</template>

<style scoped>
.standing {
  padding: 0.4rem 0.7rem;
  overflow: hidden;
}

ul {
  display: flex;
  justify-content: center;
  gap: 1rem;
}

li {
  gap: 0.3rem;
}
</style>
