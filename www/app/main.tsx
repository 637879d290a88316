// Starts the page: loads the wasm module, opens a session, draws it.

import { render } from 'preact';
import { loadFront } from '../engine/modules.js';
import { followAddress } from '../session/address.js';
import { Choices } from '../session/choices.js';
import { Session } from '../session/session.js';
import { breath } from '../ui/breath.js';
import { language } from '../ui/language.js';
import { followRemSize } from '../ui/measure.js';
import { surviveTranslators } from '../ui/translators.js';
import { App } from './app.js';
import { followLanguage, wanted } from './languages/choice.js';
import { workOffline } from './offline/register.js';
import { catalogue } from './registry.js';
import { SCREENS } from './screens.js';
import '../ui/styles/index.css';

export async function main(): Promise<void> {
  await loadFront();
  const session = new Session(catalogue, SCREENS);
  const choices = new Choices(session);
  // Each write to storage sends the address along, and that may be megabytes long.
  await breath();
  await followAddress(session, choices, followLanguage);
  if (language !== wanted)
    session.notice.value ||= 'The translation could not be fetched. Check the network, then reload the page.';
  // Opening a large puzzle and drawing the whole page are too much for one task.
  await breath();
  surviveTranslators();
  followRemSize();
  document.getElementById('waiting')?.remove();
  render(
    <App session={session} choices={choices} />,
    document.body.appendChild(document.createElement('div')),
  );

  // Where a browser allows no service worker, the page works all the same while it is online.
  if (import.meta.env.MODE !== 'single' && !session.opened.peek().embedded) void workOffline();
}
