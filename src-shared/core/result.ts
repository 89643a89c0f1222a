/** What a function returns when bad input is an expected outcome. Bugs throw instead. */
export type Result<Value, Failure> = { ok: true; value: Value } | { ok: false; error: Failure };

export function ok(): Result<undefined, never>;
export function ok<Value>(value: Value): Result<Value, never>;
export function ok(value?: unknown): Result<unknown, never> {
  return { ok: true, value };
}

export function fail<const Failure>(error: Failure): Result<never, Failure> {
  return { ok: false, error };
}

export function mapOk<From, To, Failure>(
  result: Result<From, Failure>,
  change: (value: From) => To,
): Result<To, Failure> {
  return result.ok ? ok(change(result.value)) : result;
}

/** The words of whatever was thrown. */
export function describeError(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

export function firstLine(thrown: unknown): string {
  return describeError(thrown).trim().split('\n')[0] ?? '';
}

/** For a call that reports an expected failure by throwing. The failure is the first line of what it threw. */
export function attempt<Value>(work: () => Value): Result<Value, string> {
  try {
    return ok(work());
  } catch (error) {
    return fail(firstLine(error));
  }
}

/** `attempt`, where the cause is of no use. */
export function orNull<Value>(work: () => Value): Value | null {
  try {
    return work();
  } catch {
    return null;
  }
}
