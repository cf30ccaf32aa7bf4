import { ordinaryDie } from "../die/die";
import { Faces } from "../die/Faces";
import { DieKeys, Stage, Tools } from "../die/Stage";
import { Table } from "../die/table";
import { MOST_SIDE } from "../die/walk";
import { t } from "../shared/language";
import { Button, Card, Choice, Drawer, Figure, bound } from "../ui/controls";
import { Export } from "../ui/Export";
import { NumberField } from "../ui/fields";
import type { Page } from "../ui/Header";
import { JobReport, Status } from "../ui/messages";
import { lazily } from "../ui/View";
import { Workspace } from "../ui/Workspace";
import { FileDrawer } from "./FileDrawer";
import { game } from "./game";
import { askHint, hinter, invent, maker, sheet, shortfall, solutionSheet, solver, watch } from "./solving";
import { MOST_ROLLS, TOOLS, change, finished, history, maze, resize, size, walk } from "./state";

const NUMBERS = [1, 2, 3, 4, 5, 6];
const numbered = (numbers: number[]) => numbers.map((number) => [number, String(number)] as const);

const table = lazily(() => new Table(game));

function MazeTools() {
  const options = TOOLS.map((tool) => [tool, t(`maze-tool-${tool}`)] as const);
  return (
    <Tools game={game}>
      <Choice label={t("die-tool")} unlabelled options={options} {...bound(maze.tool)} />
      {maze.tool.value === "number" && (
        <Choice label={t("maze-brush")} unlabelled options={numbered(NUMBERS)} {...bound(maze.brush)} />
      )}
    </Tools>
  );
}

function PlayCard() {
  const { status, rolls } = solver.reply.value ?? {};
  const hopeless = status === "impossible";
  return (
    <Card title={t("maze-trip")}>
      <div class="buttons">
        <Button primary submit icon="hint" disabled={hopeless || finished.value} onClick={askHint}>
          {t("maze-hint")}
        </Button>
        <Button submit icon="play" disabled={hopeless} onClick={watch}>
          {t("maze-watch")}
        </Button>
      </div>
      <div class="score">
        <Figure label={t("maze-so-far")}>{maze.step.value}</Figure>
        <Figure label={t("maze-fewest")}>{rolls ?? "–"}</Figure>
        <Faces die={walk.here.value.die} marked="top" />
      </div>
      <Button disabled={maze.walk.value === ""} onClick={() => walk.take("")}>
        {t("die-start-again")}
      </Button>
      <JobReport job={solver} retry />
      <JobReport job={hinter} />
    </Card>
  );
}

function NewCard() {
  const text = shortfall.text.value;
  return (
    <Card title={t("maze-new")}>
      <div class="row">
        <NumberField label={t("die-columns")} least={2} most={MOST_SIDE} {...bound(maze.columns)} />
        <NumberField label={t("die-rows")} least={2} most={MOST_SIDE} {...bound(maze.rows)} />
        <NumberField
          label={t("maze-least-rolls")}
          zero={t("maze-usual")}
          least={2}
          most={MOST_ROLLS}
          {...bound(maze.rolls)}
        />
      </div>
      <Button submit icon="shuffle" onClick={invent}>
        {t("maze-make")}
      </Button>
      <JobReport job={maker} />
      <Status name={t("maze-new")} remark={text === undefined ? undefined : { tone: "bad", text }} />
    </Card>
  );
}

function EditDrawer() {
  return (
    <Drawer title={t("maze-edit")}>
      <p class="note">{t("maze-edit-note")}</p>
      <div class="row">
        {(["width", "height"] as const).map((side) => (
          <NumberField
            key={side}
            label={t(`maze-${side}`)}
            least={1}
            most={MOST_SIDE}
            value={size.value[side]}
            onChange={(length) => resize({ ...size.value, [side]: length })}
          />
        ))}
      </div>
      <Choice
        label={t("maze-top")}
        options={numbered(NUMBERS)}
        value={maze.top.value}
        onChange={(top) => change(() => (maze.top.value = top))}
      />
      <Choice
        label={t("maze-front")}
        options={numbered(NUMBERS.filter((front) => ordinaryDie(maze.top.value, front)))}
        value={maze.front.value}
        onChange={(front) => change(() => (maze.front.value = front))}
      />
    </Drawer>
  );
}

function MazeView() {
  const sheets = [
    { caption: t("maze-sheet"), name: "maze", job: sheet },
    {
      caption: t("maze-solution-sheet"),
      name: "maze-solution",
      job: solutionSheet,
      lack: t("maze-no-solution"),
    },
  ] as const;
  return (
    <Workspace label={t("die-stage")} stage={<Stage game={game} table={table()} />} tools={<MazeTools />}>
      <PlayCard />
      <NewCard />
      <EditDrawer />
      <FileDrawer />
      <Export sheets={sheets} surface={table()} />
      <DieKeys />
    </Workspace>
  );
}

export const mazePage: Page = { name: "maze", history, View: MazeView };
