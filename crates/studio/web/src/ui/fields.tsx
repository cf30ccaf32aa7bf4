import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Fault } from "../api/types";

/** The server's refusal, or a sentence of the page's own. */
export type Complaint = Fault | string | undefined;

/** What is wrong, the place in the user's text, and how to mend it. */
export function Trouble({ error, id }: { error: Complaint; id?: string }) {
  if (error === undefined) return null;
  const { reason, place, help }: Partial<Fault> = typeof error === "string" ? { reason: error } : error;
  return (
    <div class="trouble" id={id} role="alert">
      <p class="error">{reason}</p>
      {place && place.before + place.after !== "" && (
        <p class="excerpt">
          {place.before}
          <mark>{place.text || "\u00a0"}</mark>
          {place.after}
        </p>
      )}
      {help && <p class="note">{help}</p>}
    </div>
  );
}

interface Described {
  id: string;
  "aria-invalid": boolean;
  "aria-describedby": string;
}

interface FieldProps {
  label: string;
  error?: Complaint;
  children: (input: Described) => ComponentChildren;
}

/** A label, an input, and the input's error beside it. */
export function Field({ label, error, children }: FieldProps) {
  const id = useId();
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

/** Notation is not prose: a phone must not correct it. */
export const VERBATIM = { autocomplete: "off", autocapitalize: "off", spellcheck: false } as const;

interface TextProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  error?: Complaint;
  placeholder?: string;
}

export function TextField({ label, value, onChange, error, placeholder }: TextProps) {
  return (
    <Field label={label} error={error}>
      {(input) => (
        <input
          {...input}
          {...VERBATIM}
          type="text"
          value={value}
          placeholder={placeholder}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

export function TextArea({ label, value, onChange, error, placeholder, rows }: TextProps & { rows: number }) {
  return (
    <Field label={label} error={error}>
      {(input) => (
        <textarea
          {...input}
          {...VERBATIM}
          rows={rows}
          value={value}
          placeholder={placeholder}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

interface DraftProps extends Omit<TextProps, "onChange"> {
  /** Takes the text, or says what is wrong with it. */
  accept: (text: string) => Complaint | Promise<Complaint>;
  numeric?: boolean;
}

/**
 * Text that counts only once it is entered, since half of it would mean something else: `1` on the way to
 * `12`. Refused text stays, with its error, until it is mended or the value changes by other means.
 */
export function DraftField({ label, value, accept, error, placeholder, numeric }: DraftProps) {
  const draft = useSignal<{ of: string; text: string; error?: Complaint }>();
  const shown = draft.value?.of === value ? draft.value : undefined;
  async function enter(text: string) {
    const entered = draft.value;
    const outcome = accept(text);
    const refusal = outcome instanceof Promise ? await outcome : outcome;
    if (draft.value !== entered) return;
    draft.value = refusal === undefined ? undefined : { of: value, text, error: refusal };
  }
  return (
    <Field label={label} error={shown?.error ?? error}>
      {(input) => (
        <input
          {...input}
          {...VERBATIM}
          type="text"
          inputMode={numeric ? "numeric" : "text"}
          value={shown?.text ?? value}
          placeholder={placeholder}
          onInput={(event) => (draft.value = { of: value, text: event.currentTarget.value })}
          onChange={(event) => void enter(event.currentTarget.value)}
          onKeyDown={(event) => {
            const nudge = { ArrowUp: 1, ArrowDown: -1 }[event.key];
            if (!numeric || nudge === undefined) return;
            event.preventDefault();
            void accept(String(Number(event.currentTarget.value) + nudge));
            draft.value = undefined;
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
    if (text === "" && zero !== undefined) onChange(0);
    else if (/^\d+$/.test(text) && +text >= least && +text <= most) onChange(+text);
    else return `Give a whole number from ${least} to ${most}.`;
    return undefined;
  }
  const shown = value === 0 && zero !== undefined ? "" : String(value);
  return <DraftField label={label} value={shown} accept={accept} error={error} placeholder={zero} numeric />;
}
