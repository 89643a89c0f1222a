<script setup lang="ts">
import { Loader, Search } from '@lucide/vue';
import { computed, ref, useTemplateRef, watch } from 'vue';
import type { Friend } from '@shared/bridge/friends';
import { say, t } from '@shared/text/say';
import { inHand } from '../../input/in-hand';
import { useAppStore } from '../../stores/app';
import { useInviteStore } from '../../stores/invites';
import MenuCard from '../MenuCard.vue';
import RefusalBubble from '../RefusalBubble.vue';
import { useEscape } from '../use-escape';
import { useRefusal } from '../use-refusal';
import { pageOf, searchFriends } from './friend-lists';
import InviteRow from './InviteRow.vue';
import PagePicker from './PagePicker.vue';
import SteamOffline from './SteamOffline.vue';
import { useFriends } from './use-friends';
import { useHoverOrFocus, useStableOrder } from './use-stable-order';

/** Two columns of five. Pages bound the DOM and the avatar requests, however many friends there are. */
const PAGE_SIZE = 10;
const MAX_SEARCH_LENGTH = 64;

/** With no table's `code`, it offers Remote Play Together alone. */
defineProps<{ code: string | null }>();
const emit = defineEmits<{ close: [] }>();
const [app, invites] = [useAppStore(), useInviteStore()];
const { refusal, ask, refuse } = useRefusal();
const { friends, problem, offline } = useFriends();
const { held, listeners } = useHoverOrFocus();
const [list, field] = [useTemplateRef<HTMLElement>('list'), useTemplateRef<HTMLElement>('field')];
const search = ref('');
const page = ref(0);

const ordered = useStableOrder(
  computed(() => friends.value ?? []),
  held,
  (friend): Friend => ({ ...friend, state: 'offline', code: null }),
);
const found = computed(() => (friends.value ? searchFriends(ordered.value, search.value) : []));
const rows = computed(() => pageOf(found.value, page.value, PAGE_SIZE));

async function invite({ id }: Friend): Promise<void> {
  const reply = await invites.send(id);
  refuse(reply.ok ? null : reply.error);
}

function focusFirstRow(): void {
  list.value?.querySelector('button')?.focus();
}

/** The nearest button below the field is in the second column, and the best match is in the first. */
function leaveField(event: KeyboardEvent): void {
  if (event.isComposing || rows.value.length === 0) return;
  event.preventDefault();
  focusFirstRow();
}

useEscape(() => emit('close'));
watch(search, () => (page.value = 0));
// Keys can type a name at once. A pad starts on the first friend.
watch(
  friends,
  () => {
    if (inHand.value === 'pad' && document.activeElement === field.value) focusFirstRow();
  },
  { flush: 'post', once: true },
);
</script>

<template>
  <MenuCard class="invite" :label="t('lobby.invite')">
    <header class="ui-row">
      <h2 class="ui-grow">{{ t('lobby.invite') }}</h2>
      <Search class="icon" />
      <input
        ref="field"
        v-model="search"
        class="ui-field"
        dir="auto"
        autocomplete="off"
        spellcheck="false"
        data-first
        :maxlength="MAX_SEARCH_LENGTH"
        :aria-label="t('friends.search')"
        :placeholder="t('friends.search')"
        @keydown.down.enter="leaveField"
      />
    </header>
    <div class="body" v-on="listeners">
      <ul v-if="rows.length > 0" ref="list" :aria-label="t('friends.heading')">
        <InviteRow
          v-for="row in rows"
          :key="row.id"
          :friend="row"
          :table-code="code"
          @invite="invite(row)"
          @remote-play="ask('inviteToRemotePlay', { id: row.id })"
        />
      </ul>
      <SteamOffline v-else-if="offline" class="empty" />
      <p v-else class="empty ui-row ui-hint" role="status">
        <template v-if="problem">{{ say(problem) }}</template>
        <template v-else-if="friends">{{ t(friends.length === 0 ? 'friends.none' : 'friends.noMatch') }}</template>
        <template v-else><Loader class="ui-spin" />{{ t('friends.loading') }}</template>
      </p>
    </div>
    <footer class="ui-row">
      <PagePicker v-model="page" class="pages" :count="found.length" :size="PAGE_SIZE" />
      <button v-if="code !== null && app.state?.steam?.overlay !== false" class="ui-button" @click="ask('invite', {})">
        {{ t('friends.overlay') }}
      </button>
      <button class="done ui-button" @click="emit('close')">{{ t('friends.close') }}</button>
      <RefusalBubble :refusal="refusal" />
    </footer>
  </MenuCard>
</template>

<style scoped>
.invite {
  --card-width: 46rem;
}

h2 {
  text-align: left;
}

.icon {
  color: var(--chalk-dim);
}

.ui-field {
  width: 15rem;
}

/* Its size does not follow its rows, so that a search or a last page moves no button. */
.body {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  height: 18.1rem;
}

ul {
  display: grid;
  grid-auto-flow: column;
  grid-template: repeat(5, minmax(0, 1fr)) / repeat(2, minmax(0, 1fr));
  gap: 0.4rem 0.6rem;
}

.empty {
  justify-content: center;
  border: var(--line) dashed var(--ink-line);
  border-radius: var(--radius);
}

footer {
  justify-content: end;
}

.pages {
  width: 16rem;
  margin-right: auto;
}

.done {
  width: 7rem;
}
</style>
