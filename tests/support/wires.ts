export interface Weather {
  /** One way. */
  latencyMs: number;
  jitterMs: number;
  loss: number;
  duplication: number;
}

/** What happens to a packet between two machines, on either backend. */
export class Wires {
  weather: Weather = { latencyMs: 10, jitterMs: 0, loss: 0, duplication: 0 };
  /** Extra one-way delay for everything to or from a machine. */
  readonly distanceMs = new Map();
  /** Machines whose own link loses a packet just now, each with the test for that. */
  readonly losses = new Map<unknown, (direction: 'up' | 'down') => boolean>();
  /** How long TCP takes to connect, before anything can be sent. */
  connectMs = 0;
  private readonly cuts = new Set<string>();

  constructor(private readonly random: () => number) {}

  cutOneWay(from, to) {
    this.cuts.add(`${from.label}>${to.label}`);
  }

  /** Parts every machine on one side from every machine on the other. */
  cut(side, otherSide) {
    for (const a of side) {
      for (const b of otherSide) {
        this.cutOneWay(a, b);
        this.cutOneWay(b, a);
      }
    }
  }

  heal() {
    this.cuts.clear();
  }

  isCut(from, to) {
    return this.cuts.size > 0 && this.cuts.has(`${from.label}>${to.label}`);
  }

  /** A delay for each copy that arrives: none if it is lost, two if it is duplicated. */
  delaysMs(from, to) {
    const { latencyMs, jitterMs, loss, duplication } = this.weather;
    if (this.isCut(from, to) || this.random() < loss) return [];
    if (this.losses.get(from)?.('up') || this.losses.get(to)?.('down')) return [];
    const distanceMs = (this.distanceMs.get(from) ?? 0) + (this.distanceMs.get(to) ?? 0);
    const delayMs = () => latencyMs + distanceMs + this.random() * jitterMs;
    return this.random() < duplication ? [delayMs(), delayMs() + this.random() * 500] : [delayMs()];
  }
}
