<script setup lang="ts">
import { Sofa } from '@lucide/vue';
import { t } from '@shared/text/say';
import { useCouchStore } from '../../stores/couch';

const couch = useCouchStore();
</script>

<template>
  <button class="ui-button" @click="couch.cardOpen = true">
    <Sofa />{{ couch.guestCount > 0 ? t('couch.buttonWith', { count: 1 + couch.guestCount }) : t('couch.button') }}
  </button>
</template>
