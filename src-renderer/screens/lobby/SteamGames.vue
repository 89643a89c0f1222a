<script setup lang="ts">
import { Mail } from '@lucide/vue';
import { t } from '@shared/text/say';
import FriendTables from '../../components/friends/FriendTables.vue';
import { useFriends } from '../../components/friends/use-friends';
import EmptyHint from './EmptyHint.vue';

defineProps<{ busy: boolean }>();
const { friends, offline } = useFriends();
</script>

<template>
  <div>
    <FriendTables :key="String(offline)" :friends="friends ?? []" :busy="busy">
      <section class="ui-stack" :aria-label="t('nearby.steamHeading')">
        <h2>{{ t('nearby.steamHeading') }}</h2>
        <EmptyHint :icon="Mail">{{ t('nearby.steamHint') }}</EmptyHint>
      </section>
    </FriendTables>
  </div>
</template>
