// The page, top to bottom: the header, the mode that is open, and the controls.

import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Header } from './modes/header.js';
import { RaceMode } from './modes/race.js';
import { WatchMode } from './modes/watch.js';
import { listenForArrivals } from './parts/arrivals.js';
import { Button } from './parts/controls.js';
import { listenForKeys } from './parts/keys.js';
import { lazy } from './parts/lazy.js';
import type { Model } from './state/model.js';

const SCREENS = {
  watch: WatchMode,
  race: RaceMode,
  code: lazy('Your code', () => import('./modes/code.js')),
};

export function App({ model }: { model: Model }): JSX.Element {
  useLayoutEffect(() => listenForKeys(model), [model]);
  useLayoutEffect(() => listenForArrivals(model.editor), [model]);
  const notice = model.notice.value;
  const Screen = SCREENS[model.mode.value];
  return (
    <div class="app">
      <Header model={model} />
      {notice && (
        <div class="notice">
          <p role="alert">{notice}</p>
          <Button onPress={() => model.dismissNotice()}>Dismiss</Button>
        </div>
      )}
      <Screen model={model} />
    </div>
  );
}
