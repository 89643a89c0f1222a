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
import MemberActionButton from './MemberActionButton.vue';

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
        <MemberActionButton :key="`host ${member.id}`" action="makeHost" :member="member" />
        <MemberActionButton :key="member.id" action="remove" :member="member" />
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

/* The name needs the room more than the columns need to line up. */
@media (width < 1200px) {
  :root:not([data-text-size='normal']) .seat,
  :root:not([data-text-size='normal']) .who {
    gap: 0.3rem;
  }

  :root:not([data-text-size='normal']) .name {
    font-size: 1rem;
  }

  :root:not([data-text-size='normal']) .seat :is(.gutter, .outfit, .ping:empty) {
    display: none;
  }
}
</style>
