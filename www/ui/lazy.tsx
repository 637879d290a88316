import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** A component whose code is fetched when it is first drawn. */
export function lazy<Props extends object>(
  name: string,
  load: () => Promise<{ default: ComponentType<Props> }>,
): (props: Props) => JSX.Element {
  const loaded = signal<ComponentType<Props> | 'failed' | undefined>(undefined);
  const fetchIt = async (): Promise<void> => {
    loaded.value = await load().then(
      (module) => module.default,
      () => 'failed' as const,
    );
  };

  return (props) => {
    useLayoutEffect(() => void fetchIt(), []);
    const Component = loaded.value;
    if (Component === undefined) return <main class="pending">Loading {name}…</main>;
    if (Component !== 'failed') return <Component {...props} />;
    return (
      <main class="pending">
        <p role="alert">{name} could not be fetched. Check the network, then reload the page.</p>
      </main>
    );
  };
}
