// The page, top to bottom: the header, anything that needs saying, and the screen that is open.

import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { loadKind } from './boards/registry.js';
import { Embedded } from './modes/embed.js';
import { Header } from './modes/header.js';
import { PresenterBar } from './modes/present.js';
import { WatchMode } from './modes/watch.js';
import { update } from './offline/register.js';
import { listenForArrivals } from './parts/arrivals.js';
import { Button, into } from './parts/controls.js';
import { listenForKeys } from './parts/keys.js';
import { lazy } from './parts/lazy.js';
import type { Model } from './state/model.js';

/** These screens ask their questions of the package's own `steps`, on Sudoku and on queens. */
const withQueens = async <T,>(screen: Promise<T>): Promise<T> =>
  (await Promise.all([screen, loadKind('queens')]))[0];

const SCREENS = {
  watch: WatchMode,
  lesson: lazy('The lesson', () => withQueens(import('./modes/lesson.js'))),
  predict: lazy('Predict', () => withQueens(import('./modes/predict.js'))),
  race: lazy('The race', () => import('./modes/race.js')),
  code: lazy('Your code', () => import('./modes/code.js')),
};

export function App({ model }: { model: Model }): JSX.Element {
  useLayoutEffect(() => listenForKeys(model), [model]);
  useLayoutEffect(() => listenForArrivals(model.editor), [model]);
  const { mode, embedded } = model.opened.value;
  const notice = model.notice.value;
  const Screen = embedded ? Embedded : SCREENS[mode];
  return (
    <div class="app">
      {!embedded &&
        (model.settings.presenting.value ? <PresenterBar model={model} /> : <Header model={model} />)}
      {notice && (
        <aside class="notice" aria-label="Notice">
          <p role="alert">{notice}</p>
          <Button onPress={() => model.dismissNotice()}>Dismiss</Button>
        </aside>
      )}
      <Screen model={model} />
      {!model.moving.value && !model.settings.presenting.value && <Update />}
    </div>
  );
}

/** It floats, so that nothing on the page moves when it comes. */
function Update(): JSX.Element | null {
  if (!update.value) return null;
  const { state, apply } = update.value;
  return (
    <aside class="update" aria-label="Update">
      {state === 'ready' ? 'A new version is ready.' : 'Close Turnback’s other tabs first.'}
      <Button class="link" onPress={apply}>
        Reload
      </Button>
      <Button class="link" onPress={() => into(update)(undefined)}>
        Later
      </Button>
    </aside>
  );
}
