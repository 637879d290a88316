// Starts the page: loads the wasm module, builds the model, draws it.

import { render } from 'preact';
import { init } from './api/index.js';
import wasmUrl from './api/wasm/turnback_bg.wasm?url';
import { App } from './app.js';
import { followAddress } from './state/address.js';
import { Model } from './state/model.js';
import './styles/index.css';

async function start(): Promise<void> {
  // Not compileStreaming, which fails on a host that does not know wasm's media type.
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Error(`the solver's file came back as error ${response.status}`);
  const module = await WebAssembly.compile(await response.arrayBuffer());
  await init(module);

  const model = new Model(module);
  await followAddress(model);
  document.getElementById('waiting')?.remove();
  render(<App model={model} />, document.body.appendChild(document.createElement('div')));
}

function apologise(sentence: string): void {
  const waiting = document.getElementById('waiting');
  if (waiting) waiting.textContent = sentence;
}

if (typeof WebAssembly === 'undefined') {
  apologise(
    'Turnback needs WebAssembly, which this browser lacks or has switched off. Open it in a current Chrome, Edge, Firefox or Safari.',
  );
} else {
  start().catch((error: Error) => {
    apologise(`Turnback could not start (${error.message}). Reload the page, or try a newer browser.`);
  });
}
