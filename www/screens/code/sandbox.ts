// Where a learner's code runs: a worker, in a frame that has no origin and may load nothing. So the
// code has no network, and cannot reach the page or its storage. Removing the frame kills it.

import { signal } from '@preact/signals';
import { numPyWheel, pythonFiles, runnerScript } from './downloads.js';
import { FORBIDDEN, type Frame, openFrame } from './frame.js';
import { importsNumPy } from './program/language.js';
import { EMPTY_REPORT, type Job, type Recorded, type Reply, type Report, type Request } from './protocol.js';

/** Code that does not stop itself at the end of its time is killed this much later. */
const GRACE_SECONDS = 2;

/** Python's modules are imported from memory, so only a policy can make that fail. */
const REFUSED_IMPORT = /dynamically imported module|importing a module/i;

export interface Take {
  report: Report;
  tape: Recorded;
}

export class Sandbox {
  /** While Python loads, the share of it that has arrived. */
  readonly loading = signal<number | undefined>(undefined);
  #frame: (Frame & { hasPython?: boolean; hasNumPy?: boolean }) | undefined;

  /** Whether Python is loaded. A run that brings it down leaves it unloaded. */
  get hasPython(): boolean {
    return this.#frame?.hasPython === true;
  }

  /** Rejects if the sandbox cannot be set up, or if `stop` fires before the code has started. */
  async run(job: Job, stop: AbortSignal): Promise<Take> {
    try {
      await this.#prepare(job, stop);
      return await this.#record(job, stop);
    } catch (error) {
      this.close();
      throw error;
    } finally {
      this.loading.value = undefined;
    }
  }

  close(): void {
    this.#frame?.close();
    this.#frame = undefined;
  }

  async #prepare({ language, source }: Job, stop: AbortSignal): Promise<void> {
    stop.throwIfAborted();
    if (language === 'Python' && !this.hasPython) this.loading.value = 0;
    const stopped = new Promise<never>((_, reject) =>
      stop.addEventListener('abort', () => reject(stop.reason)),
    );
    const unlessStopped = <T>(work: Promise<T>): Promise<T> => Promise.race([work, stopped]);
    stopped.catch(() => {});

    const mustEvaluate = language !== 'Python';
    if (mustEvaluate && !this.#frame?.canEvaluate) this.close();
    if (!this.#frame) {
      const script = await unlessStopped(runnerScript());
      this.#frame = await openFrame(script, mustEvaluate, stop);
    }
    const frame = this.#frame;
    if (language === 'Python' && !frame.hasPython) {
      const python = await unlessStopped(
        pythonFiles((share) => {
          if (this.loading.peek() !== undefined) this.loading.value = share;
        }),
      );
      this.loading.value = 1;
      frame.port.postMessage({ python } satisfies Request);
      await unlessStopped(readiness(frame.port));
      frame.hasPython = true;
    }
    if (language === 'Python' && !frame.hasNumPy && numPyWheel && importsNumPy(source)) {
      this.loading.value = 1;
      frame.port.postMessage({ numpy: await unlessStopped(numPyWheel()) } satisfies Request);
      await unlessStopped(readiness(frame.port));
      frame.hasNumPy = true;
    }
    this.loading.value = undefined;
  }

  #record(job: Job, stop: AbortSignal): Promise<Take> {
    const port = this.#frame?.port as MessagePort;
    let batches: Recorded[] = [];
    let report = EMPTY_REPORT;
    let heardAt = performance.now();

    return new Promise((resolve) => {
      const listening = new AbortController();
      const end = (isSpent: boolean, changes: Partial<Report> = {}): void => {
        listening.abort();
        if (isSpent) this.close();
        resolve({ report: { ...report, ...changes }, tape: joined(batches) });
      };
      const kill = (ending: 'time' | 'stopped'): void =>
        end(true, { ending, idle: report.idle || performance.now() - heardAt > 1000 });

      stop.addEventListener('abort', () => kill('stopped'), listening);
      const timer = setTimeout(() => kill('time'), 1000 * (job.seconds + GRACE_SECONDS));
      listening.signal.onabort = () => clearTimeout(timer);
      port.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
        if ('fault' in reply) end(true, { ending: 'error', error: reply.fault });
        if (!('report' in reply)) return;
        [report, heardAt] = [reply.report, performance.now()];
        if (reply.isFresh) batches = [];
        batches.push(reply.more);
        if (report.ending) end(reply.spent);
      };
      port.postMessage({ job } satisfies Request);
    });
  }
}

function readiness(port: MessagePort): Promise<void> {
  return new Promise((resolve, reject) => {
    port.onmessage = ({ data: reply }: MessageEvent<Reply>) =>
      'fault' in reply
        ? reject(new Error(REFUSED_IMPORT.test(reply.fault) ? FORBIDDEN : reply.fault))
        : resolve();
  });
}

function joined(batches: Recorded[]): Recorded {
  const numbers = new Uint32Array(batches.reduce((length, batch) => length + batch.numbers.length, 0));
  let offset = 0;
  for (const batch of batches) {
    numbers.set(batch.numbers, offset);
    offset += batch.numbers.length;
  }
  return { numbers, texts: batches.flatMap(({ texts }) => texts) };
}
