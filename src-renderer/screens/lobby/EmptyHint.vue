<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon: Component }>();
</script>

<template>
  <p class="empty ui-hint"><component :is="icon" class="icon" /><slot /></p>
</template>

<style scoped>
.empty {
  display: grid;
  gap: var(--gap);
  justify-items: center;
  max-width: 22rem;
  margin: 1.2rem auto 1.8rem;
  text-align: center;
}

.icon {
  font-size: 2.6rem;
  stroke-width: 1.6;
}
</style>
