import { Job } from "../api/job";
import { t } from "../shared/language";
import type { Surface } from "../shared/surface";
import { Export } from "../ui/Export";
import { completionRequest } from "./outlook";
import { board, isTour, knight, solver, tourRequest, trail } from "./state";

/** The library draws no board of more squares. */
const MOST_DRAWN = 250_000;

const tooLarge = () => board.value.width * board.value.height > MOST_DRAWN;

const picture = new Job("page/tour.svg", () => {
  if (tooLarge()) return undefined;
  if (knight.run.value) return solver.reply.value?.moves === undefined ? undefined : tourRequest();
  return isTour.value ? completionRequest(trail.value.leaps) : undefined;
});

export function Saving({ surface }: { surface: Surface | undefined }) {
  const sheet = {
    caption: t("knight-sheet"),
    name: `tour-${board.value.width}x${board.value.height}`,
    job: picture,
    lack: tooLarge() ? t("knight-sheet-large", { most: MOST_DRAWN }) : t("knight-sheet-empty"),
  };
  return <Export sheets={[sheet]} surface={surface} />;
}
