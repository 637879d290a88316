// The letters that a program takes for granted.

const ALPHABETS = [
  { first: 'a', letters: /^[a-z]*$/ },
  { first: 'A', letters: /^[A-Z]*$/ },
];

/** Code such as `seen[letter - 'A']` counts from one letter, and works only for the letters that follow it. */
export function alphabetOf(code: string): (typeof ALPHABETS)[number] | undefined {
  const counted = ALPHABETS.filter(({ first }) =>
    RegExp(`- *(ord\\()?(["']${first}["']|${first.charCodeAt(0)}\\b)`).test(code),
  );
  return counted.length === 1 ? counted[0] : undefined;
}
