import { z } from 'zod';
import { t } from '../text/say';

/** Undefined leaves the schema's own words. */
function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return t('parkField.missing');
  switch (issue.code) {
    case 'invalid_type':
      return t('parkField.wrongType', { type: issue.expected });
    case 'too_small':
      return t('parkField.tooSmall', { type: issue.origin, min: Number(issue.minimum) });
    case 'too_big':
      return t('parkField.tooBig', { type: issue.origin, max: Number(issue.maximum) });
    case 'invalid_value':
      return t('parkField.notOneOf', { values: issue.values.join(', ') });
    default:
      return undefined;
  }
}

/** The same check, with its faults worded for someone who writes a park by hand. */
export function withPlainErrors<Value>(schema: z.ZodType<Value>): z.ZodType<Value> {
  return z.unknown().transform((input, context) => {
    const parsed = schema.safeParse(input, { error: describeIssue });
    if (parsed.success) return parsed.data;
    for (const issue of parsed.error.issues) context.addIssue({ ...issue });
    return z.NEVER;
  });
}
