import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { useAppStore } from './app';

const SHOWN_MS = { call: 2500, text: 7000 };

/** Which of the table's lines are new. */
export const useChatStore = defineStore('chat', () => {
  const app = useAppStore();
  const lines = computed(() => app.state?.chat.lines ?? []);
  /** What was said before the page loaded is not news. */
  const newestSerial = ref(lines.value.at(-1)?.serial ?? 0);
  const readSerial = ref(newestSerial.value);
  const freshSerials = ref<number[]>([]);
  /** How many panels are showing the history. */
  const readers = ref(0);

  watch(lines, (now) => {
    for (const line of now.filter(({ serial }) => serial > newestSerial.value)) {
      freshSerials.value.push((newestSerial.value = line.serial));
      const expire = (): void => void (freshSerials.value = freshSerials.value.filter((each) => each !== line.serial));
      setTimeout(expire, SHOWN_MS['call' in line ? 'call' : 'text']);
    }
  });
  watch([newestSerial, readers], () => {
    if (readers.value > 0) readSerial.value = newestSerial.value;
  });

  const fresh = computed(() => lines.value.filter(({ serial }) => freshSerials.value.includes(serial)));
  const unread = computed(() => lines.value.filter((line) => line.serial > readSerial.value && 'text' in line).length);
  return { lines, fresh, unread, newestSerial, readers };
});
