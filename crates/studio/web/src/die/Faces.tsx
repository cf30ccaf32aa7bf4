import { t } from "../shared/language";
import { SIDES, type Die } from "./die";

/** The die unfolded as it lies now, since three of its faces are always out of sight. */
export function Faces({ die, marked }: { die: Die; marked: keyof Die }) {
  return (
    <dl class="faces" aria-label={t("die-faces")}>
      {SIDES.map((side) => (
        <div key={side} class={side === marked ? "marked" : undefined} style={{ gridArea: side }}>
          <dt>{t(`die-side-${side}`)}</dt>
          <dd>{die[side]}</dd>
        </div>
      ))}
    </dl>
  );
}
