/** The words of some text, as they were typed. */
export function wordsIn(text: string): string[] {
  return text
    .normalize()
    .split(/[\s,;]+/)
    .filter(Boolean);
}

/** Each word's letters as the listings compare them. */
export function folded(words: string[]): string[] {
  return words.map((word) => word.toLowerCase());
}
