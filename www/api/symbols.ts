// The characters of the one-line form: '.' for a blank, then 1-9 and A-P.

const SYMBOLS = '.123456789ABCDEFGHIJKLMNOP';

/** The character for a value. Anything below 1 is a blank. */
export function symbolOf(value: number): string {
  return value < 1 ? '.' : SYMBOLS.charAt(value);
}

/** The value of a character, with 0 for a blank. */
export function valueOfSymbol(symbol: string): number {
  return symbol === '.' ? 0 : Number.parseInt(symbol, 36);
}
