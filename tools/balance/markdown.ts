export function row(cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export function header(cells: string[]): void {
  console.log();
  row(cells);
  row(cells.map(() => '---'));
}
