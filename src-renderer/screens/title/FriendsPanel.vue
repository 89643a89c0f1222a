<script setup lang="ts">
import FriendTables from '../../components/friends/FriendTables.vue';
import SteamOffline from '../../components/friends/SteamOffline.vue';
import { useFriends } from '../../components/friends/use-friends';

const { friends, offline } = useFriends();
</script>

<template>
  <div class="friends ui-panel ui-scroll">
    <SteamOffline v-if="offline" />
    <FriendTables v-else :friends="friends ?? []" />
  </div>
</template>

<style scoped>
.friends {
  width: min(100%, 19.5rem);
  padding: 0.7rem 0.8rem 0.8rem;
  animation: menu-rise 0.18s;
}

.friends:not(:has(*)) {
  display: none;
}
</style>
