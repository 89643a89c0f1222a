import { MAX_FACT_LENGTH, MAX_REPORTED_PADS, type PageFacts } from '@shared/bridge/devices';
import { t } from '@shared/text/say';
import { gpuName } from '../../scene/quality';

const cut = (text: string): string => text.slice(0, MAX_FACT_LENGTH);

export function pageFacts(): PageFacts {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  return {
    browser: cut(navigator.userAgent),
    window: `${innerWidth}×${innerHeight} @${devicePixelRatio}`,
    gpu: cut(gpuName() ?? t('report.none')),
    tier: document.querySelector<HTMLElement>('canvas[data-tier]')?.dataset.tier ?? t('report.none'),
    pads: pads.slice(0, MAX_REPORTED_PADS).map(({ id, mapping }) => ({ id: cut(id), mapping })),
  };
}
