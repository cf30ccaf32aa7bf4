import { useSignal, useSignalEffect, untracked } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { asPartOf, edits, jumps } from "../shared/history";
import { language, t } from "../shared/language";
import { watch } from "../shared/watch";
import { drafts, type Draft } from "./drafts";
import { Trouble, type Complaint } from "./messages";

/** Notation is not prose: a phone must not correct it. */
const VERBATIM = { autocomplete: "off", autocapitalize: "off", spellcheck: false } as const;

interface Described {
  id: string;
  "aria-invalid": boolean;
  "aria-describedby": string;
}

interface FieldProps {
  id: string;
  label: string;
  error?: Complaint;
  children: (input: Described) => ComponentChildren;
}

/** A label, an input, and the input's error beside it. */
function Field({ id, label, error, children }: FieldProps) {
  return (
    <div class="field">
      <label class="label" for={id}>
        {label}
      </label>
      {children({ id, "aria-invalid": error !== undefined, "aria-describedby": `${id}-error` })}
      <Trouble error={error} id={`${id}-error`} />
    </div>
  );
}

interface MenuProps<T> {
  label: string;
  value: T;
  options: readonly (readonly [T, string])[];
  onChange: (value: T) => void;
}

/** A choice among more options than fit side by side. */
export function Menu<const T extends string>({ label, value, options, onChange }: MenuProps<T>) {
  return (
    <Field id={useId()} label={label}>
      {(input) => (
        <select {...input} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
          {options.map(([option, caption]) => (
            <option key={option} value={option}>
              {caption}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface Common {
  label: string;
  value: string;
  error?: Complaint;
  placeholder?: string;
}

interface TextProps extends Common {
  /** All that is typed in one visit to the field is one step, which `asPartOf(typing, …)` can join later. */
  onChange: (value: string, typing: object) => void;
  onEnter?: () => unknown;
  /** With this it takes several lines, and Shift+Enter begins a new one if Enter has a meaning. */
  rows?: number;
}

/** Text that counts as it is typed. */
export function TextField({ label, value, onChange, onEnter, error, placeholder, rows }: TextProps) {
  const typing = useRef({});
  const own = {
    ...VERBATIM,
    value,
    placeholder,
    onFocus: () => (typing.current = {}),
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      asPartOf(typing.current, () => onChange(currentTarget.value, typing.current)),
    onKeyDown: (event: KeyboardEvent) => {
      if (!onEnter || event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      onEnter();
    },
  };
  return (
    <Field id={useId()} label={label} error={error}>
      {(input) =>
        rows === undefined ? (
          <input {...input} {...own} type="text" />
        ) : (
          <textarea {...input} {...own} rows={rows} />
        )
      }
    </Field>
  );
}

interface DraftProps extends Common {
  /** Takes the text, or says what is wrong with it. It may be called again, when the rest of the work changes. */
  accept: (text: string) => Complaint | Promise<Complaint>;
  numeric?: boolean;
}

/**
 * Text that counts only once it is entered, since half of it would mean something else: `1` on the way to
 * `12`. Refused text stays, with its error, until it is mended, comes to fit, or the value changes by other means.
 */
export function DraftField({ label, value, accept, error, placeholder, numeric }: DraftProps) {
  const id = useId();
  const draft = useSignal<{ text: string; error?: Complaint; entering?: Promise<void> }>();
  const latest = useRef(accept);
  latest.current = accept;

  const enter = useRef<Draft>(async () => {
    const typed = draft.peek();
    if (!typed) return undefined;
    typed.entering ??= Promise.resolve(latest.current(typed.text)).then((refusal) => {
      if (draft.peek() === typed)
        set(refusal === undefined ? undefined : { text: typed.text, error: refusal });
    });
    await typed.entering;
    return draft.peek() ? (document.getElementById(id) ?? undefined) : undefined;
  }).current;

  function set(next: typeof draft.value) {
    draft.value = next;
    if (next) drafts.add(enter);
    else drafts.delete(enter);
  }

  useLayoutEffect(() => () => set(undefined), [value, jumps.value]);
  useSignalEffect(() => {
    watch(edits, language);
    // After the next render, so that `accept` knows the new work.
    if (draft.peek()?.error !== undefined) setTimeout(() => void untracked(enter));
  });

  return (
    <Field id={id} label={label} error={draft.value?.error ?? error}>
      {(input) => (
        <input
          {...input}
          {...VERBATIM}
          type="text"
          inputMode={numeric ? "numeric" : "text"}
          value={draft.value?.text ?? value}
          placeholder={placeholder}
          onInput={(event) => set({ text: event.currentTarget.value })}
          onBlur={({ relatedTarget }) => {
            // A button that is being pressed enters it, once the press can no longer be moved off the button.
            if (!(relatedTarget instanceof Element && relatedTarget.matches(".button:active"))) void enter();
          }}
          onKeyDown={(event) => {
            const nudge = numeric ? { ArrowUp: 1, ArrowDown: -1 }[event.key] : undefined;
            if (event.key === "Enter") void enter();
            else if (event.key === "Escape") set(undefined);
            if (nudge === undefined) return;
            event.preventDefault();
            void accept(String(Number(event.currentTarget.value) + nudge));
            set(undefined);
          }}
        />
      )}
    </Field>
  );
}

interface NumberProps {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange: (value: number) => void;
  error?: Complaint;
  /** An empty field means 0, and shows this word. */
  zero?: string;
}

export function NumberField({ label, value, least, most, onChange, error, zero }: NumberProps) {
  function accept(typed: string) {
    const text = typed.normalize("NFKC").trim();
    if (zero !== undefined && ["", zero].includes(text.toLowerCase())) onChange(0);
    else if (/^\d+$/.test(text) && +text >= least && +text <= most) onChange(+text);
    else return t("whole-number", { least, most });
    return undefined;
  }
  const shown = value === 0 && zero !== undefined ? "" : String(value);
  return <DraftField label={label} value={shown} accept={accept} error={error} placeholder={zero} numeric />;
}
