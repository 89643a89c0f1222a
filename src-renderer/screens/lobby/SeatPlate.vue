<script setup lang="ts">
import { WifiOff } from '@lucide/vue';
import type { MemberView, PlayerId } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import CrownCount from '../../components/CrownCount.vue';
import SteamAvatar from '../../components/friends/SteamAvatar.vue';
import SeatBadge from '../../components/play/SeatBadge.vue';
import PlayerName from '../../components/PlayerName.vue';
import { useAvatarStore } from '../../stores/avatars';
import MemberActionButton from './MemberActionButton.vue';
import OutfitIcons from './OutfitIcons.vue';

defineProps<{ seat: number; member: MemberView; me: PlayerId; host: PlayerId }>();
const avatars = useAvatarStore();
</script>

<template>
  <div class="plate ui-panel" :class="{ mine: member.id === me }">
    <div class="who ui-row">
      <SteamAvatar v-if="avatars.showsMembers" :id="member.id" class="avatar" />
      <SeatBadge class="badge" :seat="seat" />
      <PlayerName class="name" :name="member.name" />
    </div>
    <div class="facts">
      <span v-if="member.id === me" class="ui-pill">{{ t('menu.you') }}</span>
      <span v-if="member.id === host" class="ui-pill accent">{{ t('menu.host') }}</span>
      <CrownCount :count="member.crowns" />
      <span v-if="member.linkLost" class="lost"><WifiOff />{{ t('lobby.linkLost') }}</span>
      <template v-else>
        <span>{{ t(`batter.${member.batter}`) }}</span>
        <span v-if="member.pingMs !== null" class="ui-hint">{{ t('lobby.ping', { ms: member.pingMs }) }}</span>
        <OutfitIcons :outfit="member.outfit" />
      </template>
      <span v-if="host === me && member.id !== me" class="actions">
        <MemberActionButton :key="`host ${member.id}`" action="makeHost" :member="member" />
        <MemberActionButton :key="member.id" action="remove" :member="member" />
      </span>
    </div>
  </div>
</template>

<style scoped>
.plate {
  --avatar-size: 2rem;

  position: relative;
  gap: 0.2rem;
  padding: 0.4rem;
  border-radius: var(--radius);
  animation: menu-rise 0.25s;
}

/* It points down at its character. */
.plate::after {
  position: absolute;
  top: 100%;
  left: calc(50% - 0.5rem);
  border: 0.5rem solid transparent;
  border-top-color: var(--ink);
  content: '';
}

.mine {
  border-color: var(--chalk);
}

.who {
  justify-content: center;
  gap: 0.3rem;
}

.name {
  font-size: 1.15rem;
}

.facts {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0.1rem 0.35rem;
  min-height: 1.8rem;
}

.lost {
  color: var(--bad);
}

.lost .lucide {
  margin-right: 0.2rem;
  vertical-align: -0.2em;
}

.actions {
  display: flex;
}

@media (width < 1200px) {
  .avatar + .badge {
    display: none;
  }

  .name {
    font-size: 1rem;
  }
}
</style>
