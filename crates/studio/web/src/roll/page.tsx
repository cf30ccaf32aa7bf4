import { useEffect } from "preact/hooks";
import { SIDES } from "../die/die";
import { Faces } from "../die/Faces";
import { KEYS, Stage } from "../die/Stage";
import { Table } from "../die/table";
import { MOST_SIDE } from "../die/walk";
import type { Page } from "../main";
import { counted } from "../shared/lists";
import { Button, Card, Choice, Drawer, Figure, Keys, Switch, bound, type Remark } from "../ui/controls";
import { Export, type Sheet } from "../ui/Export";
import { DraftField, NumberField, Trouble } from "../ui/fields";
import { SquareField } from "../ui/SquareField";
import { UndoRedo } from "../ui/Transport";
import { lazily } from "../ui/View";
import { Working } from "../ui/Working";
import { game } from "./game";
import {
  MOST_FACE,
  MOST_WEIGHT,
  best,
  brush,
  change,
  cost,
  die,
  end,
  invent,
  maker,
  place,
  problem,
  read,
  refusal,
  request,
  restore,
  roll,
  setFace,
  settings,
  size,
  solve,
  solver,
  tool,
  walk,
  watch,
} from "./state";

const table = lazily(() => new Table(game));

const TOOLS = [
  ["roll", "Roll"],
  ["start", "Start"],
  ["end", "End"],
  ["wall", "Walls"],
  ["weight", "Weights"],
] as const;
const ADVICE = {
  start: "Click the square on which the die starts.",
  end: "Click the square that the die must reach.",
  wall: "Click or drag to build walls, and again to take them down.",
  weight: "Click or drag to weigh squares: each then costs its weight times the face.",
};

function remark(): Remark {
  if (refusal.value) return { tone: "plain", text: refusal.value };
  if (best.value?.reason) return { tone: "bad", text: best.value.reason };
  if (tool.value !== "roll") return { tone: "plain", text: ADVICE[tool.value] };
  const least = best.value?.cost;
  if (walk.here.value.square !== end.value || least === undefined) {
    return {
      tone: "plain",
      text: `Roll the die to ${roll.end.value}, by arrows or clicks. Each square costs the number on its ${roll.pay.value}.`,
    };
  }
  const over = cost.value - BigInt(least);
  return over === 0n
    ? { tone: "good", text: `Arrived for ${cost.value}: no path is cheaper.` }
    : { tone: "bad", text: `Arrived for ${cost.value}, which is ${over} more than the cheapest path.` };
}

function Board() {
  useEffect(() => void solve(), [request.value]);
  return (
    <Stage game={game} table={table()} remark={remark()}>
      <Choice label="A click" unlabelled options={TOOLS} {...bound(tool)} />
      {tool.value === "weight" && (
        <NumberField label="Weight" least={0} most={MOST_WEIGHT} {...bound(brush)} />
      )}
    </Stage>
  );
}

function CostCard() {
  const { cost: least, rolls, count } = best.value ?? {};
  return (
    <Card title="Cost">
      <div class="score">
        <Figure label="So far">{cost.value.toLocaleString("en")}</Figure>
        <Figure label="Best possible">{least?.toLocaleString("en") ?? "–"}</Figure>
        <Faces die={walk.here.value.die} marked={roll.pay.value} />
      </div>
      <p class="note">
        {rolls !== undefined && count !== undefined
          ? `${counted(BigInt(count), "cheapest path")} of ${counted(rolls, "roll")}.`
          : "\u00a0"}
      </p>
      <div class="buttons">
        <Button primary icon="play" disabled={best.value?.status === "impossible"} onClick={watch}>
          Watch the cheapest
        </Button>
        <Switch label="Heat map" {...bound(roll.heat)} />
      </div>
      <div class="buttons">
        <UndoRedo player={walk.player} />
        <Button onClick={() => change(() => undefined)}>Start again</Button>
      </div>
      <Working job={solver} />
      <Trouble error={solver.failure.value} />
    </Card>
  );
}

function ProblemCard() {
  return (
    <Card title="Problem">
      <div class="row">
        {(["start", "end"] as const).map((which) => (
          <SquareField
            key={which}
            label={which === "start" ? "Start" : "End"}
            board={size.value}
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
            label={side.charAt(0).toUpperCase() + side.slice(1)}
            least={0}
            most={MOST_FACE}
            value={die.value[side]}
            onChange={(number) => setFace(side, number)}
          />
        ))}
      </div>
      <div class="line">
        <DraftField label="As a line" value={problem.value} accept={read} />
        <Button icon="shuffle" label="Random problem" onClick={invent}>
          Random
        </Button>
      </div>
      <Working job={maker} />
      <Trouble error={maker.failure.value} />
    </Card>
  );
}

function BoardDrawer() {
  return (
    <Drawer title="Board and rules">
      <div class="row">
        <NumberField
          label="Columns"
          least={1}
          most={MOST_SIDE}
          value={roll.width.value}
          onChange={(n) => change(() => (roll.width.value = n))}
        />
        <NumberField
          label="Rows"
          least={1}
          most={MOST_SIDE}
          value={roll.height.value}
          onChange={(n) => change(() => (roll.height.value = n))}
        />
      </div>
      <Choice
        label="A square costs"
        options={[
          ["bottom", "The bottom face"],
          ["top", "The top face"],
        ]}
        {...bound(roll.pay)}
      />
      <Button disabled={roll.squares.value === ""} onClick={() => change(() => (roll.squares.value = ""))}>
        Clear walls and weights
      </Button>
    </Drawer>
  );
}

const SHEET: Sheet = {
  caption: "The cheapest path",
  name: "roll",
  draw: (job) => job.run("page/roll.svg", { ...request.value, heat: roll.heat.value }),
};

export const rollPage: Page = {
  name: "roll",
  tab: "Die",
  title: "The rolling die",
  settings,
  restore,
  View: () => (
    <>
      <Board />
      <aside class="panel" aria-label="Controls">
        <CostCard />
        <ProblemCard />
        <BoardDrawer />
        <Export sheets={[SHEET]} surface={table()} />
        <Keys keys={KEYS} />
      </aside>
    </>
  ),
};
