import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import { t } from "../shared/language";
import { drafts, enterDrafts, pointAt } from "./drafts";
import { Icon, type IconName } from "./icons";

interface ButtonProps {
  onClick: () => unknown;
  icon?: IconName;
  /** The name of a button that shows only its icon, or a fuller name than the one shown. */
  label?: string;
  primary?: boolean;
  /** It works from what the fields hold, so while one holds refused text it points there instead. */
  submit?: boolean;
  disabled?: boolean;
  children?: ComponentChildren;
}

/** A disabled button stays in the tab order, so that a keyboard does not lose its place on it. */
export function Button({ onClick, icon, label, primary, submit, disabled, children }: ButtonProps) {
  const latest = useRef({ onClick, disabled });
  latest.current = { onClick, disabled };
  async function press() {
    const refused = drafts.size > 0 ? await enterDrafts() : undefined;
    if (refused && submit) pointAt(refused);
    else if (!latest.current.disabled) latest.current.onClick();
  }
  return (
    <button
      type="button"
      class={`button${primary ? " primary" : ""}${children === undefined ? " bare" : ""}`}
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      onClick={() => void press()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** After a choice by pointer the arrows are the puzzle's again, and do not change the choice. */
export function releaseFocus({ target }: PointerEvent): void {
  if (target instanceof HTMLElement) setTimeout(() => target.blur());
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
      <div class="segments" onPointerUp={releaseFocus}>
        {options.map(([option, caption]) => (
          <label key={String(option)}>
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

interface FileProps {
  label: string;
  accept?: string;
  multiple?: boolean;
  onFile: (file: File, ...more: File[]) => unknown;
}

export function FileButton(props: FileProps) {
  return (
    <label class="button file">
      <input
        type="file"
        accept={props.accept}
        multiple={props.multiple}
        onChange={({ currentTarget }) => {
          const [file, ...more] = currentTarget.files ?? [];
          if (file) props.onFile(file, ...more);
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

interface DrawerProps {
  title: string;
  /** For a drawer whose contents wait until it is open, or which something else opens. */
  open?: Signal<boolean>;
  children: ComponentChildren;
}

/** A card that is closed until it is wanted. */
export function Drawer({ title, open, children }: DrawerProps) {
  return (
    <details
      class="drawer"
      {...(open && { open: open.value })}
      onToggle={({ currentTarget }) => {
        if (open) open.value = currentTarget.open;
        if (currentTarget.open) currentTarget.scrollIntoView({ block: "nearest" });
      }}
    >
      <summary>{title}</summary>
      <div class="card">{children}</div>
    </details>
  );
}

/** Keys, and what they do. */
export function Keys({ keys }: { keys: readonly (readonly [string, string])[] }) {
  const common = [
    ["P", t("key-play")],
    [", .", t("key-step")],
    ["Ctrl+Z Ctrl+Y", t("key-undo")],
  ] as const;
  return (
    <Drawer title={t("keys")}>
      <dl class="keys">
        {[...keys, ...common].map(([names, meaning]) => (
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
