/** Input that cannot be used. The message names the cause and the place. */
export class PuzzleError extends Error {
  override name = 'PuzzleError';
}

/** Rust throws a refusal as its bare message. Anything else that is thrown is a real fault. */
export function asError(thrown: unknown): unknown {
  return typeof thrown === 'string' ? new PuzzleError(thrown) : thrown;
}
