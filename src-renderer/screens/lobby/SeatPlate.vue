<script setup lang="ts">
import { Sofa, WifiOff } from '@lucide/vue';
import { computed } from 'vue';
import { wordsOf } from '@shared/bridge/chat';
import type { MemberView, PlayerId } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import CrownCount from '../../components/CrownCount.vue';
import SteamAvatar from '../../components/friends/SteamAvatar.vue';
import SeatBadge from '../../components/play/SeatBadge.vue';
import PlayerName from '../../components/PlayerName.vue';
import { useAvatarStore } from '../../stores/avatars';
import { useChatStore } from '../../stores/chat';
import MemberActionButton from './MemberActionButton.vue';
import OutfitIcons from './OutfitIcons.vue';

const props = defineProps<{ seat: number; member: MemberView; me: PlayerId; host: PlayerId }>();
const [avatars, chat] = [useAvatarStore(), useChatStore()];
const said = computed(() => chat.fresh.findLast(({ from }) => from === props.member.id));
</script>

<template>
  <div class="speaker">
    <p v-if="said" class="said" aria-hidden="true" dir="auto">{{ wordsOf(said) }}</p>
    <div class="plate ui-panel" :class="{ mine: member.peer === me }">
      <div class="who ui-row">
        <SteamAvatar v-if="avatars.showsMembers && member.id === member.peer" :id="member.id" class="avatar" />
        <SeatBadge class="badge" :seat="seat" />
        <PlayerName class="name" :name="member.name" />
      </div>
      <div class="facts">
        <span v-if="member.id === me" class="ui-pill">{{ t('menu.you') }}</span>
        <span v-if="member.id === host" class="ui-pill accent">{{ t('menu.host') }}</span>
        <Sofa v-if="member.id !== member.peer" role="img" :aria-label="t('couch.heading')" />
        <CrownCount :count="member.crowns" />
        <span v-if="member.linkLost" class="lost"><WifiOff />{{ t('lobby.linkLost') }}</span>
        <template v-else>
          <span>{{ t(`batter.${member.batter}`) }}</span>
          <span v-if="member.pingMs !== null && member.id === member.peer" class="ui-hint">{{
            t('lobby.ping', { ms: member.pingMs })
          }}</span>
          <OutfitIcons :outfit="member.outfit" />
        </template>
        <span v-if="host === me && member.id !== me && member.id === member.peer" class="actions">
          <MemberActionButton :key="`host ${member.id}`" action="makeHost" :member="member" />
          <MemberActionButton :key="member.id" action="remove" :member="member" />
        </span>
      </div>
    </div>
  </div>
</template>

<style scoped>
.speaker {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}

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

.said {
  position: absolute;
  right: 0;
  bottom: calc(100% + 0.4rem);
  left: 0;
  display: -webkit-box;
  padding: 0 0.5rem;
  overflow: hidden;
  border: solid var(--chalk);
  border-width: 0.3rem 0;
  border-radius: var(--radius-panel);
  background: var(--chalk);
  color: var(--ink);
  text-align: center;
  overflow-wrap: anywhere;
  pointer-events: none;
  animation: menu-rise 0.18s;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 4;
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
  gap: 0.1rem 0.3rem;
  min-height: 1.8rem;
}

.lost {
  color: var(--bad);
}

.lost .lucide {
  margin-right: 0.2rem;
  vertical-align: -0.2em;
}

/* The buttons' own padding is gap enough, and a long batter's name then fits on their line. */
.actions {
  display: flex;
  margin-inline: -0.3rem;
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
