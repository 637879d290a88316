// At speed, tells the spots that have settled from those that are still changing.

/** A spot has settled once it has been left alone for this long. */
const MILLISECONDS = 450;

export class Settling {
  #last: number[] = [];
  readonly #changedAt: number[] = [];

  /** For each spot, whether its number has changed lately. Call it with every frame that is drawn. */
  unsettled(numbers: number[]): boolean[] {
    const now = performance.now();
    const unsettled = numbers.map((number, spot) => {
      if (number !== (this.#last[spot] ?? number)) this.#changedAt[spot] = now;
      return now - (this.#changedAt[spot] ?? -Infinity) < MILLISECONDS;
    });
    this.#last = numbers;
    return unsettled;
  }
}
