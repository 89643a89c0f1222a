<script setup lang="ts">
import { WifiOff } from '@lucide/vue';
import type { MemberView, PlayerId } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import SteamAvatar from '../../components/friends/SteamAvatar.vue';
import PlayerName from '../../components/PlayerName.vue';
import { useAvatarStore } from '../../stores/avatars';
import MemberActionButton from './MemberActionButton.vue';

defineProps<{ watchers: readonly MemberView[]; me: PlayerId; hosting: boolean }>();
const avatars = useAvatarStore();
</script>

<template>
  <div class="queue">
    <h3 class="ui-caption">{{ t('lobby.watchers') }}</h3>
    <ol :aria-label="t('lobby.watchers')">
      <li v-for="(watcher, index) in watchers" :key="watcher.id" class="ui-row">
        <span class="ui-hint">{{ t('lobby.queuePlace', { place: index + 1 }) }}</span>
        <SteamAvatar v-if="avatars.showsMembers" :id="watcher.id" />
        <PlayerName :name="watcher.name" />
        <span v-if="watcher.id === me" class="ui-pill">{{ t('menu.you') }}</span>
        <WifiOff v-if="watcher.linkLost" class="lost" role="img" :aria-label="t('lobby.linkLost')" />
        <MemberActionButton v-if="hosting && watcher.id === watcher.peer" action="remove" :member="watcher" />
      </li>
    </ol>
  </div>
</template>

<style scoped>
.queue {
  display: flex;
  align-items: baseline;
  gap: 0.8rem;
}

ol {
  display: grid;
  flex: 1;
  grid-auto-rows: 1.8rem;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  column-gap: var(--gap);
}

li {
  --avatar-size: 1.5rem;

  gap: 0.3rem;
}

.lost {
  color: var(--bad);
}
</style>
