<script setup lang="ts">
defineProps<{ name: string }>();
</script>

<template>
  <bdi class="name" :title="name">{{ name }}</bdi>
</template>

<style scoped>
.name {
  display: block;
  min-width: 0;
  max-width: fit-content;
  overflow: hidden;
  font-weight: 800;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
