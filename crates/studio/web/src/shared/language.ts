import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { effect, signal } from "@preact/signals";
import sources from "languages";
import { keep, recall } from "./storage";

const FALLBACK = "en";

const bundles = new Map(
  Object.entries(sources).map(([tag, source]) => {
    const bundle = new FluentBundle(tag, { useIsolating: false });
    bundle.addResource(new FluentResource(source));
    return [tag, bundle];
  }),
);

const preferred =
  navigator.languages.flatMap((tag) => [tag, tag.replace(/-.*/, "")]).find((tag) => bundles.has(tag)) ??
  FALLBACK;
const chosen = recall("language");

export const language = signal(chosen !== undefined && bundles.has(chosen) ? chosen : preferred);

// Requests take their language from here.
effect(() => {
  document.documentElement.lang = language.value;
});

/** Choosing the browser's own language goes back to following the browser. */
export function chooseLanguage(tag: string): void {
  keep("language", tag === preferred ? undefined : tag);
  language.value = tag;
}

function format(tag: string, id: string, values?: Record<string, FluentVariable>): string | undefined {
  const bundle = bundles.get(tag);
  const pattern = bundle?.getMessage(id)?.value;
  return pattern == null ? undefined : bundle?.formatPattern(pattern, values);
}

/** The message `page-ID` in the reader's language. Whatever calls this follows a change of language. */
export function t(id: string, values?: Record<string, FluentVariable>): string {
  const text = format(language.value, `page-${id}`, values) ?? format(FALLBACK, `page-${id}`, values);
  if (text === undefined) throw new Error(`there is no message page-${id}`);
  return text;
}

/** Each language's tag, and its name for itself. */
export const LANGUAGES = [...bundles.keys()].map(
  (tag) => [tag, format(tag, "language-name") ?? tag] as const,
);

/** A number with the reader's separators. */
export const figure = (number: number | bigint) => number.toLocaleString(language.value);
