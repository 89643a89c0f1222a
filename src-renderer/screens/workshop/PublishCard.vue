<script setup lang="ts">
import { ChevronLeft, CloudUpload, ExternalLink, Loader } from '@lucide/vue';
import { computed, onMounted, ref, shallowRef } from 'vue';
import { MAX_DESCRIPTION_LENGTH, WORKSHOP_VISIBILITIES, type WorkshopVisibility } from '@shared/bridge/workshop';
import { type Message, message } from '@shared/text/message';
import { say, t } from '@shared/text/say';
import ChoiceRow from '../../components/ChoiceRow.vue';
import MenuCard from '../../components/MenuCard.vue';
import PlayerName from '../../components/PlayerName.vue';
import { useRefusal } from '../../components/use-refusal';
import { useAppStore } from '../../stores/app';
import { capturePreview, sendPreview } from './capture-preview';

defineProps<{ name: string }>();
defineEmits<{ close: [] }>();
const app = useAppStore();
const { refusal, ask, refuse } = useRefusal({ lasting: true });
const preview = shallowRef<string | null>(null);
/** The park's Workshop item, once it has one. */
const id = ref<string | null>(null);
const description = ref('');
const visibility = ref<WorkshopVisibility>('everyone');
const uploading = ref(false);
const outcome = shallowRef<Message | null>(null);
const choices = computed(() =>
  WORKSHOP_VISIBILITIES.map((value) => ({ value, text: t(`publish.visibility.${value}`) })),
);

async function publish(): Promise<void> {
  if (uploading.value || preview.value === null) return;
  [uploading.value, outcome.value] = [true, null];
  const sent = await sendPreview(ask, preview.value);
  const reply = sent.ok
    ? await ask('publishPark', { description: description.value, visibility: visibility.value })
    : sent;
  uploading.value = false;
  if (!reply.ok) return;
  id.value = reply.value.id;
  outcome.value = message(reply.value.needsAgreement ? 'publish.needsAgreement' : 'publish.done');
}

onMounted(async () => {
  const [picture, known] = [capturePreview(), await ask('getPublication', {})];
  if (known.ok && known.value)
    [id.value, description.value, visibility.value] = [known.value.id, known.value.description, known.value.visibility];
  preview.value = await picture;
  if (known.ok && preview.value === null) refuse(message('error.noPreview'));
});
</script>

<template>
  <MenuCard class="publish" :label="t('publish.heading')">
    <h2>{{ t('publish.heading') }}</h2>
    <div class="listing">
      <img v-if="preview" class="preview" :src="preview" :alt="t('publish.preview')" draggable="false" />
      <div v-else class="preview ui-well" />
      <div class="ui-stack">
        <PlayerName :name="name" />
        <input
          v-model="description"
          class="ui-field"
          dir="auto"
          autocomplete="off"
          :aria-label="t('publish.description')"
          :placeholder="t('publish.description')"
          :maxlength="MAX_DESCRIPTION_LENGTH"
        />
        <ChoiceRow
          :label="t('publish.visibility')"
          :value="visibility"
          :choices="choices"
          @pick="visibility = $event"
        />
      </div>
    </div>
    <p v-if="refusal" class="problem" role="alert">{{ say(refusal) }}</p>
    <p v-else-if="outcome" class="outcome" role="status">{{ say(outcome) }}</p>
    <p v-else class="ui-hint">{{ t('publish.terms') }}</p>
    <footer class="ui-row">
      <button class="back ui-button" data-first @click="$emit('close')"><ChevronLeft />{{ t('menu.back') }}</button>
      <button v-if="id" class="ui-button" @click="app.request('openWorkshopPage', { id })">
        <ExternalLink />{{ t('publish.page') }}
      </button>
      <button class="ui-button primary" :disabled="!preview" aria-live="polite" @click="publish">
        <Loader v-if="uploading" class="ui-spin" /><CloudUpload v-else />
        {{ t(uploading ? 'publish.uploading' : id ? 'publish.update' : 'publish.submit') }}
      </button>
    </footer>
  </MenuCard>
</template>

<style scoped>
.publish {
  --card-width: 42rem;
}

.listing {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: center;
  gap: 0.9rem;
}

.preview {
  width: 100%;
  border-radius: var(--radius);
  aspect-ratio: 16 / 9;
}

.problem {
  color: var(--bad);
}

.outcome {
  color: var(--good);
}

.back {
  margin-right: auto;
}
</style>
