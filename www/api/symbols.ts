// The characters of the one-line form: '.' for a blank, then 1-9 and A-P.

/** The character for a value. Anything below 1 is a blank. */
export function symbolOf(value: number): string {
  return value < 1 ? '.' : value.toString(36).toUpperCase();
}

/** The value of a character, with 0 for a blank. */
export function valueOfSymbol(symbol: string): number {
  return symbol === '.' ? 0 : Number.parseInt(symbol, 36);
}
