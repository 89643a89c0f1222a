<script setup lang="ts">
import { computed, useTemplateRef, watch, watchEffect } from 'vue';
import type { SelfTestView, Verdict } from '@shared/bridge/self-test';
import { say, t } from '@shared/text/say';
import MenuCard from '../components/MenuCard.vue';
import { measure } from './measurements';
import SelfTestQuestion from './SelfTestQuestion.vue';

const props = defineProps<{ view: SelfTestView }>();
const emit = defineEmits<{ answer: [serial: number, answer: unknown] }>();

const PILLS: Record<Verdict, string> = { ok: 'good', note: '', skipped: '', failed: 'bad' };

const list = useTemplateRef<HTMLElement>('list');
const asked = computed(() => (props.view.prompt && 'question' in props.view.prompt ? props.view.prompt : null));
const failures = computed(() => props.view.lines.filter(({ verdict }) => verdict === 'failed'));
/** Once the test is over, its failures move to the bottom, which is the part of the list that shows. */
const lines = computed(() => {
  const { lines: all, reportPath } = props.view;
  return reportPath ? [...all.filter(({ verdict }) => verdict !== 'failed'), ...failures.value] : all;
});

watch(
  () => props.view.prompt?.serial,
  async () => {
    const { prompt } = props.view;
    if (prompt && 'measure' in prompt) emit('answer', prompt.serial, await measure(prompt.measure));
  },
  { immediate: true },
);
watch([lines, list], () => list.value?.scrollTo(0, list.value.scrollHeight), { flush: 'post' });
watchEffect(() => document.querySelector('#app')?.toggleAttribute('inert', !props.view.hidden));
</script>

<template>
  <MenuCard v-if="!view.hidden" class="self-test" :label="t('selfTest.heading')">
    <h2>{{ t('selfTest.heading') }}</h2>
    <ol ref="list" class="lines ui-well ui-scroll" tabindex="0" :aria-label="t('selfTest.results')">
      <li v-for="(line, index) in lines" :key="index">
        <span class="ui-pill" :class="PILLS[line.verdict]">{{ t(`selfTest.verdict.${line.verdict}`) }}</span>
        <span>{{ t('selfTest.line', { check: t(`selfTest.check.${line.check}`), text: say(line.text) }) }}</span>
      </li>
    </ol>
    <SelfTestQuestion
      v-if="asked"
      :key="asked.serial"
      :question="asked.question"
      :report-path="view.reportPath"
      :failures="failures.length"
      @choose="emit('answer', asked.serial, $event)"
    />
    <p v-else class="ui-hint" role="status">{{ t('selfTest.working') }}</p>
  </MenuCard>
</template>

<style scoped>
.self-test {
  --card-width: 46rem;
  --card-height: 34rem;
}

.lines {
  flex: 1 1 0;
  min-height: 4rem;
  padding: 0.4rem 0.6rem;
  font-weight: 600;
  text-align: left;
}

li {
  display: grid;
  grid-template-columns: 3.6rem 1fr;
  align-items: start;
  gap: 0.6rem;
  padding: 0.2rem 0;
}

.ui-pill {
  justify-content: center;
}
</style>
