<script setup lang="ts">
import GameLogo from './components/GameLogo.vue';
</script>

<template>
  <GameLogo />
</template>
