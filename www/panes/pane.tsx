import type { ComponentChildren, JSX } from 'preact';
import type { Model, Watch } from '../state/model.js';
import { PANES, type PaneName } from '../state/settings.js';

export interface PaneProps {
  model: Model;
  watch: Watch;
}

export function PaneHead({ pane, children }: { pane: PaneName; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="pane-head">
      <h2>{PANES[pane]}</h2>
      {children}
    </div>
  );
}
