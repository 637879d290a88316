import 'random-words';

// The package's own types misspell this export.
declare module 'random-words' {
  export const wordList: string[];
}
