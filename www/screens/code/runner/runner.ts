// The worker inside the sandboxed frame. A learner's code runs here, and nowhere else.

import type { Reply, Request } from '../protocol.js';
import { runJavaScript } from './javascript/javascript.js';
import { loadNumPy, loadPython, runPython } from './python/python.js';
import { Tape } from './tape.js';

const send: (reply: Reply) => void = self.postMessage.bind(self);

self.addEventListener('message', async ({ data: request }: MessageEvent<Request>) => {
  try {
    if (!('job' in request)) {
      if ('python' in request) await loadPython(request.python);
      else loadNumPy(request.numpy);
      return send({ ready: true });
    }
    const { job } = request;
    const tape = new Tape(job, send);
    if (job.language === 'Python') return tape.end(!runPython(job, tape));
    await runJavaScript(job, tape);
    tape.end(true);
  } catch (error) {
    send({ fault: String(error) });
  }
});

// Left in reach, these would let a stray loop flood the page with messages, or start workers without end.
for (const name of ['postMessage', 'close', 'Worker']) Reflect.set(self, name, undefined);
send({ ready: true });
