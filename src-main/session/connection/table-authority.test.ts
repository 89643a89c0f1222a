import { expect, test } from 'vitest';
import { TableAuthority } from './table-authority';

test('a host who loses the table and takes it back numbers its loads above any that a sleeping guest holds', () => {
  const before = new TableAuthority(null, { epoch: 1 });
  const held = Array.from({ length: 1000 }, () => before.nextLoad());
  expect(new TableAuthority(null, { epoch: 2 }).nextLoad()).toBeGreaterThan(Math.max(...held));
});
