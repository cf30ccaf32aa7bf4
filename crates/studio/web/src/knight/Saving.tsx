import { Job } from "../api/job";
import { t } from "../shared/language";
import type { Surface } from "../shared/surface";
import { Export } from "../ui/Export";
import { completionRequest } from "./outlook";
import { board, isTour, knight, puzzling, sheet, solution, solver, tourRequest, trail } from "./state";

/** The library draws no board of more squares. */
const MOST_DRAWN = 250_000;

const tooLarge = () => board.value.width * board.value.height > MOST_DRAWN;

const picture = new Job("page/tour.svg", () => {
  if (tooLarge()) return undefined;
  if (knight.run.value) return solver.reply.value?.moves === undefined ? undefined : tourRequest();
  return isTour.value ? completionRequest(trail.value.leaps) : undefined;
});

const puzzlePicture = new Job("page/sheet.svg", () => (puzzling.value ? sheet.value : undefined));
const solutionPicture = new Job("page/tour.svg", () =>
  solution.reply.value?.path ? sheet.value : undefined,
);

export function Saving({ surface }: { surface: Surface | undefined }) {
  const size = `${board.value.width}x${board.value.height}`;
  if (puzzling.value) {
    const puzzle = { caption: t("knight-sheet-puzzle"), name: `puzzle-${size}`, job: puzzlePicture };
    const solved = { caption: t("knight-sheet-solution"), name: `solution-${size}`, job: solutionPicture };
    return <Export sheets={[puzzle, solved]} surface={surface} />;
  }
  const tour = {
    caption: t("knight-sheet"),
    name: `tour-${size}`,
    job: picture,
    lack: tooLarge() ? t("knight-sheet-large", { most: MOST_DRAWN }) : t("knight-sheet-empty"),
  };
  return <Export sheets={[tour]} surface={surface} />;
}
