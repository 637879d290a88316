// Starts the page: loads the wasm module, builds the model, draws it.

import { render } from 'preact';
import { App } from './app.js';
import { loadFront } from './engine/modules.js';
import { workOffline } from './offline/register.js';
import { followAddress } from './state/address.js';
import { Model } from './state/model.js';
import './styles/index.css';

async function start(): Promise<void> {
  await loadFront();
  const model = new Model();
  await followAddress(model);
  document.getElementById('waiting')?.remove();
  render(<App model={model} />, document.body.appendChild(document.createElement('div')));

  // Where a browser allows no service worker, the page works all the same while it is online.
  if (import.meta.env.MODE !== 'single' && !model.opened.peek().embedded) workOffline().catch(() => {});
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
