// Text that has been typed and does not count yet. A button waits for it, and so acts on what was typed.

/** Takes a field's text into the work. Gives the field if its text is refused. */
export type Draft = () => Promise<HTMLElement | undefined>;

export const drafts = new Set<Draft>();

/** Takes every draft, and gives the first field whose text is refused. */
export async function enterDrafts(): Promise<HTMLElement | undefined> {
  let refused: HTMLElement | undefined;
  // In order, since a square may be on the board only once the board's new size counts.
  for (const draft of [...drafts]) await draft();
  for (const draft of [...drafts]) refused ??= await draft();
  return refused;
}

export function pointAt(field: HTMLElement): void {
  field.closest("details")?.setAttribute("open", "");
  field.focus();
  field.closest(".field")?.scrollIntoView({ block: "nearest" });
}
