import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../parts/controls.js';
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

/** A pane that stands in for the others until it is closed. */
export function Aside({
  model,
  title,
  children,
}: {
  model: Model;
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  const pane = useRef<HTMLElement>(null);
  useLayoutEffect(() => pane.current?.focus(), []);
  return (
    <section ref={pane} class="pane editor aside-pane" aria-label={title} tabIndex={-1}>
      <div class="pane-head">
        <h2>{title}</h2>
        <Button class="quiet" onPress={() => model.stopEditing()}>
          Close
        </Button>
      </div>
      {children}
    </section>
  );
}
