import { SIDES } from "../die/die";
import { Faces } from "../die/Faces";
import { DieKeys, Stage, Tools } from "../die/Stage";
import { Table } from "../die/table";
import { MOST_SIDE } from "../die/walk";
import { figure, t } from "../shared/language";
import { Button, Card, Choice, Drawer, Figure, Switch, bound } from "../ui/controls";
import { Export } from "../ui/Export";
import { DraftField, NumberField } from "../ui/fields";
import type { Page } from "../ui/Header";
import { JobReport } from "../ui/messages";
import { SquareField } from "../ui/SquareField";
import { lazily } from "../ui/View";
import { Workspace } from "../ui/Workspace";
import { game } from "./game";
import { invent, maker, picture, read, solver, watch } from "./solving";
import {
  MOST_FACE,
  MOST_WEIGHT,
  TOOLS,
  change,
  cost,
  die,
  history,
  place,
  problem,
  roll,
  setFace,
  size,
  walk,
} from "./state";

const table = lazily(() => new Table(game));

function RollTools() {
  const options = TOOLS.map((tool) => [tool, t(`roll-tool-${tool}`)] as const);
  return (
    <Tools game={game}>
      <Choice label={t("die-tool")} unlabelled options={options} {...bound(roll.tool)} />
      {roll.tool.value === "weight" && (
        <NumberField label={t("roll-weight")} least={0} most={MOST_WEIGHT} {...bound(roll.brush)} />
      )}
    </Tools>
  );
}

function paths(count: string, rolls: number): string {
  // A count may pass 2⁵³, and its last digits settle the plural.
  const n = Number(count.length > 6 ? `1${count.slice(-6)}` : count);
  return t("roll-paths", { count: figure(BigInt(count)), n, rolls });
}

function CostCard() {
  const { cost: least, rolls, count, status } = solver.reply.value ?? {};
  return (
    <Card title={t("roll-cost")}>
      <div class="buttons">
        <Button primary submit icon="play" disabled={status === "impossible"} onClick={watch}>
          {t("roll-watch")}
        </Button>
        <Button disabled={roll.walk.value === ""} onClick={() => walk.take("")}>
          {t("die-start-again")}
        </Button>
      </div>
      <div class="score">
        <Figure label={t("roll-so-far")}>{figure(cost.value)}</Figure>
        <Figure label={t("roll-best")}>{least === undefined ? "–" : figure(least)}</Figure>
        <Faces die={walk.here.value.die} marked={roll.pay.value} />
      </div>
      <p class="note">{rolls !== undefined && count !== undefined ? paths(count, rolls) : "\u00a0"}</p>
      <Switch label={t("roll-heat")} {...bound(roll.heat)} />
      {roll.heat.value && <p class="note">{t("roll-heat-note")}</p>}
      <JobReport job={solver} retry />
    </Card>
  );
}

function ProblemCard() {
  return (
    <Card title={t("roll-problem")}>
      <div class="row">
        {(["start", "end"] as const).map((which) => (
          <SquareField
            key={which}
            label={t(`roll-tool-${which}`)}
            board={() => size.value}
            value={roll[which].value}
            onChange={(square) => {
              place(which, square);
              return undefined;
            }}
          />
        ))}
      </div>
      <div class="row six">
        {SIDES.map((side) => (
          <NumberField
            key={side}
            label={t(`die-side-${side}`)}
            least={0}
            most={MOST_FACE}
            value={die.value[side]}
            onChange={(number) => setFace(side, number)}
          />
        ))}
      </div>
      <div class="line">
        <DraftField label={t("roll-line")} value={problem.value} accept={read} />
        <Button icon="shuffle" label={t("roll-random-problem")} onClick={invent}>
          {t("roll-random")}
        </Button>
      </div>
      <JobReport job={maker} />
    </Card>
  );
}

function BoardDrawer() {
  return (
    <Drawer title={t("roll-rules")}>
      <div class="row">
        {(["width", "height"] as const).map((side) => (
          <NumberField
            key={side}
            label={t(side === "width" ? "die-columns" : "die-rows")}
            least={1}
            most={MOST_SIDE}
            value={roll[side].value}
            onChange={(length) => change(() => (roll[side].value = length))}
          />
        ))}
      </div>
      <Choice
        label={t("roll-pay")}
        options={(["bottom", "top"] as const).map((side) => [side, t(`roll-pay-${side}`)])}
        {...bound(roll.pay)}
      />
      <Button disabled={roll.squares.value === ""} onClick={() => change(() => (roll.squares.value = ""))}>
        {t("roll-clear")}
      </Button>
    </Drawer>
  );
}

function RollView() {
  return (
    <Workspace label={t("die-stage")} stage={<Stage game={game} table={table()} />} tools={<RollTools />}>
      <CostCard />
      <ProblemCard />
      <BoardDrawer />
      <Export sheets={[{ caption: t("roll-sheet"), name: "roll", job: picture }]} surface={table()} />
      <DieKeys />
    </Workspace>
  );
}

export const rollPage: Page = { name: "roll", history, View: RollView };
