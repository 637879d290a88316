// The limits that a recording copy keeps by itself. What it prints has to fit in a terminal and a clipboard.

export const COPY_BUDGET = {
  /** In characters. */
  recorded: 1_000_000,
  printed: 5_000_000,
  /** In open calls. A recursion that never ends should not fill the recording. */
  deepest: 2000,
};
