// The command line on long files: its memory, and its speed on one core and on two. Linux only.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * The best of five interleaved runs of each.
 * @param {string} program
 * @param {string[]} puzzles
 */
export async function commandRuns(program, puzzles) {
  const folder = mkdtempSync(join(tmpdir(), 'turnback-'));
  const runs = [
    { lines: 100_000, cores: '0,1' },
    { lines: 1_000_000, cores: '0,1' },
    { lines: 1_000_000, cores: '0' },
  ].map((run) => ({ ...run, file: join(folder, `${run.lines}.txt`), seconds: Infinity, bytes: 0 }));
  for (const { lines, file } of runs) {
    writeFileSync(
      file,
      Array.from({ length: lines }, (_, index) => `${puzzles[index % puzzles.length]}\n`).join(''),
    );
  }

  for (let round = 0; round < 5; round++) {
    for (const run of runs) {
      const start = performance.now();
      const child = spawn('taskset', ['-c', run.cores, program, 'solve', run.file], { stdio: 'ignore' });
      const watching = setInterval(() => {
        run.bytes = Math.max(run.bytes, peakMemory(child.pid));
      }, 20);
      const [status] = await once(child, 'exit');
      clearInterval(watching);
      if (status !== 0) throw new Error(`turnback solve ended with status ${status}`);
      run.seconds = Math.min(run.seconds, (performance.now() - start) / 1000);
    }
  }
  rmSync(folder, { recursive: true });
  return runs;
}

/** @param {number | undefined} pid */
function peakMemory(pid) {
  try {
    return 1024 * Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0);
  } catch {
    return 0; // It has just ended.
  }
}
