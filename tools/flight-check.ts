import { parse } from 'csv-parse/sync';
import { sum } from '@shared/core/list';
import { decodeText } from '@shared/core/text';
import { carryFt } from '@shared/game/flight';

const RANGES = {
  exit_mph: [1, 150],
  launch_deg: [-90, 90],
  spray_deg: [-180, 180],
  elevation_ft: [-1500, 20_000],
  distance_ft: [0, 1000],
} as const;
const COLUMNS = [...Object.keys(RANGES), 'stand'];
const HANDS: Partial<Record<string, number>> = { R: 1, L: -1 };

export interface FlightCheck {
  rows: number;
  meanAbsErrorFt: number;
  biasFt: number;
}

/** Still air at 70 °F: 1.195 kg/m³ at sea level and 0.984 at 5,190 ft. */
function densityAt(elevationFt: number): number {
  return 1.195 * Math.exp(-elevationFt / 26_700);
}

/** The model's distance less the measured one. */
function errorOf(cell: (column: string) => string, line: number): number {
  const number = (column: keyof typeof RANGES): number => {
    const [low, high] = RANGES[column];
    const value = cell(column) === '' ? NaN : Number(cell(column));
    if (value >= low && value <= high) return value;
    throw new Error(`Line ${line}: ${column} is "${cell(column)}". Write a number from ${low} to ${high}, like 12.5.`);
  };
  const hand = HANDS[cell('stand').toUpperCase()];
  if (!hand) throw new Error(`Line ${line}: stand is "${cell('stand')}". Write R or L.`);
  const hit = { exitMph: number('exit_mph'), launchDeg: number('launch_deg'), sprayDeg: number('spray_deg'), hand };
  const air = { densityKgPerM3: densityAt(number('elevation_ft')), gravity: 1, windMph: { x: 0, y: 0 } };
  return carryFt(hit, air) - number('distance_ft');
}

/** The header is the first line that names a known column; it also shows which delimiter the file uses. */
function readRows(text: string): { record: string[]; info: { lines: number } }[] {
  const lines = text.split(/\r\n|\r|\n/);
  const header = lines.findIndex((line) => /exit.mph/i.test(line));
  const delimiter = [';', '\t', '|'].find((candidate) => lines[header]?.includes(candidate)) ?? ',';
  const rows: unknown = parse(lines.join('\n'), {
    delimiter,
    from_line: Math.max(0, header) + 1,
    info: true,
    trim: true,
    relax_column_count: true,
    skip_records_with_empty_values: true,
  });
  return rows as ReturnType<typeof readRows>;
}

export function checkFlights(csv: Uint8Array): FlightCheck {
  const [header, ...rows] = readRows(decodeText(csv));
  const names = header?.record.map((name) => name.trim().toLowerCase().replaceAll(' ', '_')) ?? [];
  const missing = COLUMNS.filter((column) => !names.includes(column));
  if (missing.length > 0) throw new Error(`The file has no column named ${missing.join(', ')}.`);
  if (rows.length === 0) throw new Error('The file has a header but no rows.');
  const errors = rows.map(({ record, info }) =>
    errorOf((column) => record[names.indexOf(column)]?.trim() ?? '', info.lines),
  );
  const mean = (values: number[]): number => Math.round((sum(values) / values.length) * 100) / 100;
  return { rows: rows.length, meanAbsErrorFt: mean(errors.map(Math.abs)), biasFt: mean(errors) };
}
