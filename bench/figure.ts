/** One row of the benchmark. */
export interface Figure {
  ours: number;
  peer: number | null;
  target: string;
  met: boolean;
  note?: string;
}

export type Rows = Record<string, () => Promise<Figure>>;

/** Some experiments serve several rows. */
export function cached<Value>(experiment: () => Value | Promise<Value>): () => Promise<Value> {
  let result: Promise<Value> | undefined;
  return () => (result ??= Promise.resolve(experiment()));
}

export function atMost(limit: number, ours: number, peer: number | null = null): Figure {
  return { ours, peer, target: `≤ ${limit}`, met: ours <= limit };
}
