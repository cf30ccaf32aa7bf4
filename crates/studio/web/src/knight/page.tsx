import { t } from "../shared/language";
import { Button, Choice, Keys, bound } from "../ui/controls";
import type { Page } from "../ui/Header";
import { Transport } from "../ui/Transport";
import { View, lazily } from "../ui/View";
import { Workspace } from "../ui/Workspace";
import { fitBoard } from "./camera";
import { Caption } from "./Caption";
import { BoardCard, Pictures, TourCard, WalkCard } from "./cards";
import { Count } from "./Count";
import { NewPuzzle, PuzzleCard } from "./PuzzleCards";
import { Saving } from "./Saving";
import { SPEEDS, TOOLS, chosenTool, history, player, puzzling } from "./state";
import { KnightSurface } from "./surface";

const surface = lazily(() => new KnightSurface());

function Tools() {
  return (
    <>
      {!puzzling.value && (
        <Choice
          label={t("knight-tool")}
          unlabelled
          options={TOOLS.map((name) => [name, t(`knight-tool-${name}`)])}
          {...bound(chosenTool)}
        />
      )}
      <div class="buttons">
        <Button icon="minus" label={t("knight-zoom-out")} onClick={() => surface()?.camera.zoom(1 / 1.6)} />
        <Button icon="plus" label={t("knight-zoom-in")} onClick={() => surface()?.camera.zoom(1.6)} />
        <Button icon="fit" label={t("knight-fit")} onClick={fitBoard} />
      </div>
    </>
  );
}

function Stage() {
  return (
    <>
      <View surface={surface()} label={t("knight-board")} />
      <Caption />
      <Transport player={player} noun={t("knight-leap")} speeds={SPEEDS} />
    </>
  );
}

function KnightView() {
  const keys = [
    ["← ↑ → ↓", t("knight-key-arrows")],
    ["0 … 7", t("knight-key-code")],
    ["Enter", t("knight-key-tool")],
    ["+ −", t("knight-key-zoom")],
  ] as const;
  return (
    <Workspace label={t("knight-stage")} stage={<Stage />} tools={<Tools />}>
      {puzzling.value ? (
        <PuzzleCard />
      ) : (
        <>
          <TourCard />
          <BoardCard />
          <WalkCard />
        </>
      )}
      <NewPuzzle />
      <Pictures />
      {!puzzling.value && <Count />}
      <Saving surface={surface()} />
      <Keys keys={keys} />
    </Workspace>
  );
}

export const knightPage: Page = { name: "knight", history, View: KnightView };
