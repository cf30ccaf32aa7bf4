import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { narrow } from "../shared/appearance";
import { t } from "../shared/language";

/** On a phone, the stage has given some of its height to the panel. */
export const folded = signal(false);

interface Props {
  /** The stage's name. */
  label: string;
  /** The puzzle, what is happening to it, and the step buttons. These never scroll away. */
  stage: ComponentChildren;
  /** Above the stage where there is room, and else at the head of the panel. */
  tools?: ComponentChildren;
  /** The stage holds controls that need all of its height. */
  tall?: boolean;
  /** The panel's cards. */
  children: ComponentChildren;
}

export function Workspace({ label, stage, tools, tall, children }: Props) {
  const toolbar = tools && <div class="toolbar">{tools}</div>;
  return (
    <>
      <section class={`stage${tall ? " tall" : folded.value ? " folded" : ""}`} aria-label={label}>
        {!narrow.value && toolbar}
        {stage}
      </section>
      <aside class="panel" aria-label={t("controls")}>
        {narrow.value && toolbar}
        {children}
      </aside>
    </>
  );
}
