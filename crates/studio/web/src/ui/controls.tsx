import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Icon, type IconName } from "./icons";

interface ButtonProps {
  onClick: () => unknown;
  icon?: IconName;
  /** The name of a button that shows only its icon, or a fuller name than the one shown. */
  label?: string;
  primary?: boolean;
  disabled?: boolean;
  children?: ComponentChildren;
}

/** A disabled button stays in the tab order, so that a keyboard does not lose its place on it. */
export function Button({ onClick, icon, label, primary, disabled, children }: ButtonProps) {
  return (
    <button
      type="button"
      class={`button${primary ? " primary" : ""}${children === undefined ? " bare" : ""}`}
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      onClick={() => {
        if (!disabled) onClick();
      }}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: readonly (readonly [T, string])[];
  onChange: (value: T) => void;
  /** The options speak for themselves, and the label is for screen readers. */
  unlabelled?: boolean;
}

export function Choice<const T>({ label, value, options, onChange, unlabelled }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={unlabelled ? "unseen" : "label"}>{label}</legend>
      <div class="segments">
        {options.map(([option, caption]) => (
          <label key={caption}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            <span>{caption}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** The props that tie a control to a signal. */
export const bound = <T,>(signal: Signal<T>) => ({
  value: signal.value,
  onChange: (value: T) => {
    signal.value = value;
  },
});

export function Switch(props: { label: string; value: boolean; onChange: (value: boolean) => void }) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={props.value}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

export function FileButton(props: { label: string; accept?: string; onFile: (file: File) => unknown }) {
  return (
    <label class="button file">
      <input
        type="file"
        accept={props.accept}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) props.onFile(file);
          // The same file may be chosen again after it has been mended.
          currentTarget.value = "";
        }}
      />
      <Icon name="upload" />
      {props.label}
    </label>
  );
}

export function Card({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="card" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** A card that is closed until it is wanted. */
export function Drawer({
  title,
  onOpen,
  children,
}: {
  title: string;
  onOpen?: () => unknown;
  children: ComponentChildren;
}) {
  return (
    <details class="drawer" onToggle={(event) => event.currentTarget.open && onOpen?.()}>
      <summary>{title}</summary>
      <div class="card">{children}</div>
    </details>
  );
}

const COMMON_KEYS = [
  ["P", "play or pause"],
  [", .", "one step back, one forward"],
  ["Ctrl+Z Ctrl+Y", "undo, redo"],
] as const;

export function Keys({ keys }: { keys: readonly (readonly [string, string])[] }) {
  return (
    <Drawer title="Keys">
      <dl class="keys">
        {[...keys, ...COMMON_KEYS].map(([names, meaning]) => (
          <div key={meaning}>
            <dt>
              {names.split(" ").map((name) => (
                <kbd key={name}>{name}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </Drawer>
  );
}

export interface Remark {
  readonly tone: "good" | "bad" | "plain";
  readonly text: string;
}

/** Always in the page, so that a screen reader announces what appears in it. */
export function Status({ name, remark }: { name: string; remark: Remark | undefined }) {
  return (
    <div role="status" aria-label={name} class={`status ${remark?.tone ?? "silent"}`}>
      {remark && <Icon name={remark.tone} />}
      {remark && <span>{remark.text}</span>}
    </div>
  );
}

export function Figure({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="figure">
      <span class="label" aria-hidden="true">
        {label}
      </span>
      <output aria-label={label} aria-live="off">
        {children}
      </output>
    </div>
  );
}
