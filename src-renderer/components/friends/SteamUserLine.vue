<script setup lang="ts">
import type { SteamUser } from '@shared/bridge/view';
import PlayerName from '../PlayerName.vue';
import { nameOfUser } from '../words';
import SteamAvatar from './SteamAvatar.vue';

defineProps<{ user: SteamUser }>();
</script>

<template>
  <div class="user ui-row">
    <SteamAvatar :id="user.id" />
    <div class="ui-grow">
      <PlayerName :name="nameOfUser(user)" />
      <p v-if="$slots.default" class="detail"><slot /></p>
    </div>
  </div>
</template>

<style scoped>
.user {
  gap: 0.5rem;
  line-height: 1.2;
  text-align: left;
}

.detail {
  overflow: hidden;
  color: var(--detail-colour, var(--chalk-dim));
  font-weight: 600;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
