import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { breath } from './breath.js';

/** A component whose code is fetched when it is first drawn. Until then, a `Place` holds its place. */
export function lazy<Props extends object>(
  name: string,
  load: (props: NoInfer<Props>) => Promise<{ default: ComponentType<Props> }>,
  Place: 'main' | 'div' = 'main',
): (props: Props) => JSX.Element {
  const loaded = signal<ComponentType<Props> | 'failed' | undefined>(undefined);
  const fetchIt = async (props: Props): Promise<void> => {
    const fetched = await load(props).then(
      (module) => module.default,
      () => 'failed' as const,
    );
    // Running a large module and drawing it for the first time are too much for one task.
    await breath();
    loaded.value = fetched;
  };

  return (props) => {
    useLayoutEffect(() => void (typeof loaded.peek() === 'function' || fetchIt(props)), []);
    const Component = loaded.value;
    if (Component === undefined) return <Place class="pending">{t`Loading ${name}…`}</Place>;
    if (Component !== 'failed') return <Component {...props} />;
    return (
      <Place class="pending">
        <p role="alert">
          {t`${name} could not be fetched. If the page does not reload by itself, check the network and reload it.`}
        </p>
      </Place>
    );
  };
}
