// The panes beside the board. A wide screen shows them together; a phone shows one, with tabs.

import type { ComponentType, JSX } from 'preact';
import { into, Tabs } from '../parts/controls.js';
import { classes } from '../parts/words.js';
import type { Model, Watch } from '../state/model.js';
import { PANES, type PaneName } from '../state/settings.js';
import { CodePane } from './code.js';
import { CoverPane } from './cover.js';
import type { PaneProps } from './pane.js';
import { StackPane } from './stack.js';
import { TreePane } from './tree/pane.js';

const CONTENTS: Record<PaneName, ComponentType<PaneProps>> = {
  code: CodePane,
  stack: StackPane,
  cover: CoverPane,
  tree: TreePane,
};
const ROWS: PaneName[][] = [
  ['code', 'stack'],
  ['cover', 'tree'],
];

export function Panes({
  model,
  watch,
  panes,
}: {
  model: Model;
  watch: Watch;
  panes: PaneName[];
}): JSX.Element {
  const { tab } = model.settings;
  const front = panes.includes(tab.value) ? tab.value : panes[0];
  const rows = ROWS.map((row) => row.filter((pane) => panes.includes(pane))).filter((row) => row.length > 0);

  return (
    <div class="panes">
      <Tabs names={panes} front={front} onChoose={into(tab)} />
      {rows.map((row) => (
        <div key={row[0]} class="pane-row">
          {row.map((pane) => {
            const Contents = CONTENTS[pane];
            return (
              <section
                key={pane}
                class={classes('pane', pane, pane === front && 'front')}
                aria-label={PANES[pane]}
              >
                <Contents model={model} watch={watch} />
              </section>
            );
          })}
        </div>
      ))}
    </div>
  );
}
