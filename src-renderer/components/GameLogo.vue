<script setup lang="ts">
import { t } from '@shared/text/say';
import ball from '../styles/icon.svg?no-inline';
</script>

<template>
  <h1 class="logo" :aria-label="t('title.name')">
    <span class="first">{{ t('title.logoTop') }}</span>
    <span class="second">{{ t('title.logoBottom') }}</span>
    <svg class="trail" viewBox="0 0 100 50" aria-hidden="true">
      <path d="M3 45Q42 42 78 10L92 32Q50 52 3 45Z" />
    </svg>
    <img class="ball" :src="ball" alt="" />
  </h1>
</template>

<style scoped>
.logo {
  position: relative;
  display: grid;
  width: 5.45em;
  font-size: calc(var(--unit) * var(--logo-size, 4.4));
  line-height: 0.92;
  letter-spacing: 0.02em;
  rotate: -4deg;
  paint-order: stroke;
  -webkit-text-stroke: 0.16em var(--ink);
  text-shadow: 0 0.15em var(--ink);
}

.second {
  color: var(--accent);
}

.trail {
  position: absolute;
  right: 0.5em;
  bottom: 0;
  width: 1.82em;
  fill: var(--accent);
  stroke: var(--ink);
  stroke-linejoin: round;
  stroke-width: 7;
  paint-order: stroke;
}

.ball {
  position: absolute;
  right: 0.2em;
  bottom: 0.18em;
  width: 0.8em;
  rotate: 30deg;
}
</style>
