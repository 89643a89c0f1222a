<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/text/say';
import HintChip from '../../components/HintChip.vue';
import { inHand, padFamily } from '../../input/in-hand';
import { buttonLabel, keyLabel } from '../../input/labels';
import { PAD } from '../../input/pad-layout';
import { usePrompts } from '../../input/prompts';

type Deed = 'move' | 'drag' | 'grab' | 'drop' | 'cancel' | 'turn' | 'delete' | 'zoom' | 'undo' | MenuDeed;
type MenuDeed = 'cursor' | 'menus' | 'choose' | 'tabs';

const props = defineProps<{ cursorOut: boolean; holding: boolean; selected: boolean }>();
const prompt = usePrompts();

/** A deed that the device in hand has no control for is left out. */
const controls = computed((): Partial<Record<Deed, string>> => {
  const pad = (button: number): string => buttonLabel(button, padFamily.value);
  const pair = (first: string, second: string): string => t('editor.key.pair', { first, second });
  const [confirm, back] = [prompt('confirm'), prompt('back')];
  const both = { grab: confirm, drop: confirm, choose: confirm, cancel: back, menus: back };
  if (inHand.value === 'pad') {
    const [bumpers, zoom] = [pair(pad(PAD.lb), pad(PAD.rb)), pair(pad(PAD.lt), pad(PAD.rt))];
    const single = { delete: pad(PAD.x), cursor: pad(PAD.y), undo: pad(PAD.view) };
    return { ...both, ...single, move: prompt('move'), turn: bumpers, tabs: bumpers, zoom };
  }
  const keys = {
    turn: pair(keyLabel('KeyQ'), keyLabel('KeyE')),
    delete: t('editor.key.delete'),
    undo: t('editor.key.control', { key: 'Z' }),
  };
  if (inHand.value === 'keyboard' && (props.cursorOut || !props.holding))
    return { ...both, ...keys, move: t('editor.key.arrows'), zoom: t('editor.key.zoom'), cursor: keyLabel('KeyF') };
  const [drag, zoom] = [t('editor.key.drag'), t('editor.key.wheel')];
  return { ...keys, drag, zoom, drop: t('editor.key.click'), cancel: t('editor.key.rightClick') };
});

const deeds = computed((): Deed[] => {
  const last = props.selected ? 'delete' : 'undo';
  if (props.holding) return ['move', 'drop', 'turn', 'cancel'];
  return props.cursorOut ? ['move', 'grab', 'zoom', last, 'menus'] : ['drag', 'choose', 'cursor', 'tabs', 'zoom', last];
});
</script>

<template>
  <div class="ui-chips" data-testid="hints">
    <template v-for="deed in deeds" :key="deed">
      <HintChip v-if="controls[deed]" :control="controls[deed]">{{ t(`editor.do.${deed}`) }}</HintChip>
    </template>
  </div>
</template>
