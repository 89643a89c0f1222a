<script setup lang="ts">
import { Download } from '@lucide/vue';
import { shallowRef } from 'vue';
import type { Message } from '@shared/text/message';
import { t } from '@shared/text/say';
import MenuCard from '../../components/MenuCard.vue';
import { sayNamed } from '../../components/words';
import { useAppStore } from '../../stores/app';
import { useEditorStore } from '../../stores/editor';
import { downloadPark } from './download-park';

const [app, store] = [useAppStore(), useEditorStore()];
const exportMessage = shallowRef<Message | null>(null);

/** The app's copy has the date of the last edit, so importing it later updates the park. */
async function exportCopy(): Promise<void> {
  const { file, park } = app.state?.draft ?? {};
  const dated = file ? await app.request('readPark', { file }) : null;
  if (park) exportMessage.value = downloadPark(dated?.ok ? dated.value : park);
}
</script>

<template>
  <MenuCard :label="t('editor.unsavedHeading')">
    <h2>{{ t('editor.unsavedHeading') }}</h2>
    <p>{{ t('editor.unsavedBody') }}</p>
    <button class="ui-button primary" @click="exportCopy"><Download />{{ t('editor.export') }}</button>
    <p v-if="exportMessage" class="ui-hint" role="status">{{ sayNamed(exportMessage) }}</p>
    <div class="ui-row">
      <button class="ui-button ui-grow" @click="store.warning = false">{{ t('editor.keepEditing') }}</button>
      <button class="ui-button ui-grow" @click="store.close">{{ t('editor.leaveAnyway') }}</button>
    </div>
  </MenuCard>
</template>
