/** Numbers from 0 up to 1, the same for the same seed everywhere: Park and Miller's generator. */
export function seeded(seed: number): () => number {
  const modulus = 2 ** 31 - 1;
  let state = (seed % (modulus - 1)) + 1;
  const next = (): number => {
    state = (state * 48_271) % modulus;
    return state / modulus;
  };
  // Small seeds start with small numbers.
  next();
  next();
  return next;
}
