import { touch } from "../shared/appearance";
import { t } from "../shared/language";
import { at } from "../shared/lists";
import { Icon } from "../ui/icons";
import type { Remark } from "../ui/messages";
import { outlook, visitedSoFar } from "./outlook";
import { puzzleRemark } from "./puzzle";
import { verdict } from "./solving";
import { codes, here, knight, nameOf, notice, player, puzzling, step, tool, trail, unplaced } from "./state";
import { stuckStarts } from "./survey";

function advice(): string {
  if (puzzling.value) return t(unplaced.value ? "knight-advice-place" : "knight-advice-puzzle");
  if (stuckStarts.value.size > 0 && tool.value === "walk") return t("knight-advice-stuck");
  return t(`knight-advice-${tool.value}`, { pointer: touch.value ? "finger" : "mouse" });
}

/** The leap that is under way, or else the last. */
function leapInWords(): string | undefined {
  const number = step.value;
  if (number === 0) return undefined;
  const [from, to] = [nameOf(at(trail.value.squares, number - 1)), nameOf(here.value)];
  const way = t(`knight-way-${at(codes.value, number - 1)}`);
  // Clues count squares, of which there is one more than leaps.
  if (puzzling.value) return t("knight-step-told", { number: number + 1, from, to, way });
  return t("knight-leap-told", { number, from, to, way });
}

/** What is happening on the board, above how things stand. */
export function Caption() {
  const playing = player.playing.value;
  const begun = knight.run.value || trail.value.leaps > 0;
  const remark: Remark | undefined = puzzling.value
    ? puzzleRemark.value
    : (outlook.value ?? verdict.value ?? (begun ? { tone: "plain", text: visitedSoFar() } : undefined));
  const advising = !remark || (tool.value !== "walk" && !playing);
  // A reason is long, and on a phone it needs all the room.
  const doing = remark?.tone === "bad" ? undefined : advising ? advice() : leapInWords();
  const heading = notice.text.value ?? doing;
  return (
    <div
      class={`status telling ${remark?.tone ?? "plain"}`}
      role="status"
      aria-label={t("knight-tour")}
      aria-live={playing ? "off" : "polite"}
    >
      {heading !== undefined && <p class={notice.text.value ? "heading refused" : "heading"}>{heading} </p>}
      {remark && (
        <p>
          {remark.tone !== "plain" && <Icon name={remark.tone} />}
          {remark.text}
        </p>
      )}
    </div>
  );
}
