// Every screen: what it declares, and its code, which is fetched when wanted. No screen imports another, so
// those that work together are joined here.

import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { loadWhole } from '../engine/modules.js';
import { codeScreen } from '../screens/code/screen.js';
import { lessonScreen } from '../screens/lesson/screen.js';
import { predictScreen } from '../screens/predict/screen.js';
import { raceScreen } from '../screens/race/screen.js';
import { type Visit, visitAfterReload } from '../screens/teachers/visit.js';
import { tryScreen } from '../screens/try/screen.js';
import { watchScreen } from '../screens/watch/screen.js';
import { WatchMode } from '../screens/watch/watch.js';
import type { Mode } from '../session/link.js';
import type { Extras, Screen } from '../session/screen.js';
import type { Session } from '../session/session.js';
import { breath } from '../ui/breath.js';
import { into } from '../ui/controls.js';
import { lazy } from '../ui/lazy.js';
import { LanguagePicker } from './languages/picker.js';
import { catalogue } from './registry.js';

/** In the order of the header. */
export const SCREENS: Record<Mode, Screen> = {
  watch: watchScreen,
  try: tryScreen,
  lesson: lessonScreen,
  predict: predictScreen,
  race: raceScreen,
  code: codeScreen,
};

/** Those of the screen that is drawn, if it has any. */
export const extras = signal<Extras | undefined>(undefined);
/** It is set while For teachers is open. */
export const teachers = signal<Visit | undefined>(visitAfterReload());

interface Props {
  session: Session;
}

/** A screen's module, with its extras in force for as long as it is drawn. */
async function extended<Own extends Props>(
  { default: Plain, extrasOf }: { default: ComponentType<Own>; extrasOf(session: Session): Extras },
  { session }: Props,
): Promise<{ default: ComponentType<Own> }> {
  // This makes the screen's state, which is work enough for one task.
  await breath();
  const own = extrasOf(session);
  function Extended(props: Own): JSX.Element {
    useLayoutEffect(() => {
      extras.value = own;
      return () => into(extras)(undefined);
    }, []);
    return <Plain {...props} />;
  }
  return { default: Extended };
}

export const COMPONENTS = {
  watch: WatchMode,
  try: lazy(t`You try`, () => import('../screens/try/try.js')),
  // The lessons bring puzzles of their own, and Predict asks its questions of the whole module.
  lesson: lazy(t`The lesson`, async () => {
    const [screen] = await Promise.all([import('../screens/lesson/lesson.js'), loadWhole()]);
    await Promise.all(screen.PROBLEMS.map((problem) => catalogue.load(problem)));
    return screen;
  }),
  predict: lazy(
    t`Predict`,
    async () => (await Promise.all([import('../screens/predict/predict.js'), loadWhole()]))[0],
  ),
  race: lazy(t`The race`, () => import('../screens/race/race.js')),
  code: lazy(t`Your code`, async (props: Props) => extended(await import('../screens/code/code.js'), props)),
};

export const Embedded = lazy(t`The player`, () => import('../screens/embed/embed.js'));

const HomeworkAlone = lazy(
  t`The homework`,
  async () => (await Promise.all([import('../screens/homework/homework.js'), loadWhole()]))[0],
);
const Mending = lazy(t`The editor`, async (props: Props) =>
  extended(await import('../screens/code/mending.js'), props),
);

export function Homework({ session }: Props): JSX.Element {
  return <HomeworkAlone session={session} Mending={Mending} languages={<LanguagePicker />} />;
}

const TeachersAlone = lazy(
  t`For teachers`,
  async () => (await Promise.all([import('../screens/teachers/teachers.js'), loadWhole()]))[0],
  'div',
);

export function Teachers({ session }: Props): JSX.Element {
  const fetchReviewer = async () => (await import('../screens/code/coach.js')).coachOf(session);
  return <TeachersAlone session={session} visit={teachers} fetchReviewer={fetchReviewer} />;
}
