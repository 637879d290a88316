import type { JSX } from 'preact';

interface NumberFieldProps {
  label: string;
  /** As it is typed, which may not be a number yet. */
  text: string;
  onType(text: string): void;
}

export function NumberField({ label, text, onType }: NumberFieldProps): JSX.Element {
  return (
    <label class="number-field">
      {label}
      <input inputMode="numeric" value={text} onInput={({ currentTarget }) => onType(currentTarget.value)} />
    </label>
  );
}

/** The page writes 45,967, so that may be typed too. */
export function numberIn(text: string): number | undefined {
  return /^(\d+|\d{1,3}(,\d{3})+)$/.test(text.trim()) ? Number(text.replaceAll(',', '')) : undefined;
}
