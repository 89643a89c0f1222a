<script setup lang="ts">
import { Coins, Crosshair, Route, Trophy } from '@lucide/vue';
import { t } from '@shared/text/say';
import MenuCard from '../../components/MenuCard.vue';
import { useEscape } from '../../components/use-escape';
import { inHand } from '../../input/in-hand';
import { mousePrompt, usePrompts } from '../../input/prompts';

const emit = defineEmits<{ close: [] }>();
const prompt = usePrompts();
useEscape(() => emit('close'));

const STEPS = [
  { topic: 'bat', icon: Crosshair },
  { topic: 'relay', icon: Route },
  { topic: 'score', icon: Trophy },
  { topic: 'ride', icon: Coins },
] as const;
const CONTROLS = ['move', 'aim', 'swing', 'dash', 'cheer', 'pingSpot', 'call', 'pause'] as const;
</script>

<template>
  <MenuCard class="help" :label="t('title.howToPlay')">
    <h2>{{ t('title.howToPlay') }}</h2>
    <ol class="steps">
      <li v-for="{ topic, icon } in STEPS" :key="topic" class="ui-well">
        <component :is="icon" class="icon" />
        <h3>{{ t(`help.${topic}`) }}</h3>
        <p class="ui-hint">{{ t(`help.${topic}Body`) }}</p>
      </li>
    </ol>
    <dl class="controls">
      <div v-for="control in CONTROLS" :key="control">
        <dt class="ui-hint">{{ t(`help.${control}`) }}</dt>
        <dd>
          <kbd>{{ prompt(control, inHand === 'pad' ? 'pad' : 'keyboard') }}</kbd>
          <kbd v-if="mousePrompt(control)">{{ mousePrompt(control) }}</kbd>
        </dd>
      </div>
    </dl>
    <footer class="ui-pinned">
      <button class="ui-button primary large" @click="emit('close')">{{ t('help.close') }}</button>
    </footer>
  </MenuCard>
</template>

<style scoped>
.help {
  --card-width: 54rem;
}

.steps {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  gap: var(--gap);
}

.steps li {
  display: grid;
  gap: 0.4rem;
  place-content: start center;
  justify-items: center;
  padding: 1.1rem 0.9rem;
}

.icon {
  color: var(--accent);
  font-size: 2.4rem;
  stroke-width: 2;
}

.controls {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-evenly;
  gap: var(--gap);
  margin-bottom: 0.6rem;
}

dd {
  display: grid;
  justify-items: center;
  gap: 0.5rem;
  margin-top: 0.3rem;
}

kbd {
  padding: 0.2rem 0.6rem;
  border-radius: calc(var(--radius) / 2);
  background: var(--chalk);
  box-shadow: 0 0.17rem var(--chalk-dim);
  color: var(--ink);
  font: 800 1rem / 1.25 var(--font-text);
}

button {
  width: 14rem;
}

@media (height < 700px) {
  :root:not([data-text-size='normal']) .help {
    --card-gap: 0.5rem;
    --card-padding: 0.7rem 0.8rem 0.9rem;
  }

  :root:not([data-text-size='normal']) .steps li {
    padding: 0.5rem;
  }

  :root:not([data-text-size='normal']) .icon {
    display: none;
  }
}
</style>
