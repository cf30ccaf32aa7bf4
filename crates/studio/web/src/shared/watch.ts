import type { ReadonlySignal } from "@preact/signals";

/** Has the running effect run again when any of these changes. */
export const watch = (...signals: ReadonlySignal<unknown>[]) => signals.map(({ value }) => value);
