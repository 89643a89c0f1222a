<script setup lang="ts">
import { WifiOff } from '@lucide/vue';
import type { MemberView, PlayerId } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import CrownCount from '../../components/CrownCount.vue';
import SteamAvatar from '../../components/friends/SteamAvatar.vue';
import SeatBadge from '../../components/play/SeatBadge.vue';
import PlayerName from '../../components/PlayerName.vue';
import { useAvatarStore } from '../../stores/avatars';
import OutfitIcons from './OutfitIcons.vue';
import MakeHostButton from './MakeHostButton.vue';
import RemoveButton from './RemoveButton.vue';

defineProps<{ seat: number; member: MemberView | undefined; me: PlayerId; host: PlayerId | undefined }>();
const avatars = useAvatarStore();
</script>

<template>
  <li class="seat ui-row" :class="{ open: !member, mine: member?.id === me }" data-testid="seat">
    <SeatBadge class="badge" :seat="seat" />
    <template v-if="member">
      <SteamAvatar v-if="avatars.showsMembers" :id="member.id" />
      <div class="who ui-row ui-grow">
        <PlayerName class="name" :name="member.name" />
        <span v-if="member.id === me" class="ui-pill">{{ t('menu.you') }}</span>
        <span v-if="member.id === host" class="ui-pill accent">{{ t('menu.host') }}</span>
        <CrownCount :count="member.crowns" />
      </div>
      <span v-if="member.linkLost" class="ui-pill bad"><WifiOff />{{ t('lobby.linkLost') }}</span>
      <template v-else>
        <OutfitIcons :outfit="member.outfit" />
        <span>{{ t(`batter.${member.batter}`) }}</span>
        <span class="ping ui-hint">{{ member.pingMs === null ? '' : t('lobby.ping', { ms: member.pingMs }) }}</span>
      </template>
      <template v-if="host === me && member.id !== me">
        <MakeHostButton :key="`host ${member.id}`" :member="member" />
        <RemoveButton :key="member.id" :member="member" />
      </template>
      <template v-else-if="host === me"><span class="gutter" /><span class="gutter" /></template>
    </template>
    <span v-else class="ui-caption">{{ t('lobby.openSeat') }}</span>
  </li>
</template>

<style scoped>
.seat {
  padding: 0 0.5rem;
  border: var(--line) solid transparent;
  border-radius: var(--radius);
  background: var(--ink-raised);
}

.mine {
  border-color: var(--chalk-dim);
}

.open {
  border: var(--line) dashed var(--ink-line);
  background: none;
}

.open .badge {
  opacity: 0.45;
}

.who {
  gap: 0.4rem;
}

.name {
  font-size: 1.15rem;
}

.ping {
  min-width: 3.4rem;
  text-align: right;
  white-space: nowrap;
}

.gutter {
  width: 1.8rem;
}
</style>
