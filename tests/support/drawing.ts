/** The cells of a board drawn in a test, with spaces between them. */
export function rowsOf(drawing: string): string[][] {
  return drawing
    .trim()
    .split('\n')
    .map((row) => row.trim().split(' '));
}

/** A drawing without its indentation. */
export function picture(drawing: string): string {
  return rowsOf(drawing)
    .map((row) => row.join(' '))
    .join('\n');
}
