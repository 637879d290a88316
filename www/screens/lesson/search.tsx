// The search that a task is about, and the one pane that its chapter shows of it.

import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import DomainsPane from '../../panes/domains/pane.js';
import { CodePane } from '../../panes/listing.js';
import type { PaneProps } from '../../panes/pane.js';
import { StackPane } from '../../panes/stack.js';
import { TreePane } from '../../panes/tree/pane.js';
import type { Watch } from '../../session/runs.js';
import type { Session } from '../../session/session.js';
import { into } from '../../ui/controls.js';
import type { SearchTask } from './task.js';

/** Puts the task's search on screen, and returns it once it is there. */
export function useSearch(
  session: Session,
  { setup: { puzzle, strategy, solutions = 1 } }: SearchTask,
  step = 0,
): Watch | undefined {
  const [hasBegun, setHasBegun] = useState(false);
  // Whatever takes the task's puzzle away, such as a paste, it comes back.
  const isSetUp = hasBegun && session.guest.value?.puzzle === puzzle;
  useLayoutEffect(() => {
    if (isSetUp) return;
    session.host({ puzzle, strategy, solutions }, step);
    session.settings.treeView.value = 'path';
    setHasBegun(true);
  }, [isSetUp]);
  return isSetUp ? session.runs.watch.value : undefined;
}

/** Keeps the keys from playing the search, while the next step is the learner's to give. */
export function useHold({ isHeld }: Session): void {
  useLayoutEffect(() => {
    isHeld.value = true;
    return () => into(isHeld)(false);
  }, []);
}

const TITLES = { code: t`Code`, stack: t`Call stack`, tree: t`Search tree`, domains: t`Domains` };

interface ChapterPaneProps {
  name: keyof typeof TITLES;
  watch: Watch | undefined;
  settings: PaneProps['settings'];
  isAsking?: boolean;
}

export function ChapterPane({ name, watch, settings, isAsking = false }: ChapterPaneProps): JSX.Element {
  const Contents = { code: CodePane, stack: StackPane, tree: TreePane, domains: DomainsPane }[name];
  return (
    <section class={`pane shown ${name}`} aria-label={TITLES[name]}>
      {watch && <Contents watch={watch} settings={settings} isAsking={isAsking} />}
    </section>
  );
}
