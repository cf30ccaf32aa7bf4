import { untracked, useSignal, useSignalEffect } from "@preact/signals";
import { Job } from "../api/job";
import type { Page } from "../main";
import { counted } from "../shared/lists";
import {
  Button,
  Card,
  Choice,
  Drawer,
  FileButton,
  Keys,
  Status,
  Switch,
  bound,
  type Remark,
} from "../ui/controls";
import { Export, type Sheet } from "../ui/Export";
import { NumberField, Trouble } from "../ui/fields";
import { SquareField } from "../ui/SquareField";
import { Transport, UndoRedo } from "../ui/Transport";
import { View, lazily } from "../ui/View";
import { Working } from "../ui/Working";
import { completion, completionRequest, finish, judge, lookout, unjudged, walkRemark } from "./outlook";
import { pictures } from "./pictures";
import {
  MOST_CELL,
  MOST_SIDE,
  SPEEDS,
  answer,
  board,
  changeBoard,
  changeRules,
  clear,
  knight,
  placeEnd,
  placeStart,
  player,
  refusal,
  resize,
  restore,
  rules,
  run,
  settings,
  solver,
  squareCount,
  start,
  tool,
  tourRequest,
  trail,
} from "./state";
import { KnightSurface } from "./surface";

const surface = lazily(() => new KnightSurface());
const counter = new Job();

const TOOLS = [
  ["walk", "Walk"],
  ["start", "Start"],
  ["end", "End"],
  ["holes", "Holes"],
] as const;
const ADVICE = {
  walk: "Press Run, or walk the knight yourself: click a marked square.",
  start: "Click the square on which the knight starts.",
  end: "Click the square on which the tour must end, or the flag to take it away.",
  holes: "Click or drag to make holes, and again to fill them.",
};

function Saying() {
  // A verdict is kept until the knight gets there, so that the rule can be watched getting stuck.
  const shown = player.step.value === player.length.value ? answer.value?.remark : undefined;
  const visited = `${(player.done.value + 1).toLocaleString("en")} of ${counted(squareCount.value, "square")}.`;
  const idle = tool.value === "walk" && player.length.value > 0 ? visited : ADVICE[tool.value];
  const quiet: Remark = { tone: "plain", text: player.playing.value ? "The knight is on its way." : idle };
  const remark = player.playing.value ? quiet : (refusal.value ?? walkRemark.value ?? shown ?? quiet);
  return <Status name="Tour" remark={remark} />;
}

function Stage() {
  const camera = surface()?.camera;
  useSignalEffect(() => {
    if (unjudged.value && !player.playing.value) void untracked(judge);
  });
  return (
    <section class="stage" aria-label="The board">
      <div class="toolbar">
        <Choice label="A click" unlabelled options={TOOLS} {...bound(tool)} />
        <div class="buttons">
          <Button icon="minus" label="Zoom out" onClick={() => camera?.zoom(1 / 1.6)} />
          <Button icon="plus" label="Zoom in" onClick={() => camera?.zoom(1.6)} />
          <Button icon="fit" label="Fit the board" onClick={() => (knight.cell.value = 0)} />
        </div>
      </div>
      <View surface={surface()} />
      <Saying />
      <Transport player={player} noun="Leap" speeds={SPEEDS} />
    </section>
  );
}

function BoardCard() {
  const { width, height, holes } = board.value;
  return (
    <Card title="Board">
      <div class="row">
        <NumberField
          label="Columns"
          value={width}
          least={1}
          most={MOST_SIDE}
          onChange={(n) => resize(n, height)}
        />
        <NumberField
          label="Rows"
          value={height}
          least={1}
          most={MOST_SIDE}
          onChange={(n) => resize(width, n)}
        />
        <NumberField
          label="Cell, pixels"
          zero="fit"
          least={1}
          most={MOST_CELL}
          value={Math.ceil(knight.cell.value)}
          onChange={(n) => (knight.cell.value = n)}
        />
      </div>
      <div class="row">
        <SquareField
          label="Start"
          board={board.value}
          value={knight.start.value}
          error={solver.errorIn("start")}
          onChange={(square) => {
            placeStart(square);
            return undefined;
          }}
        />
        <SquareField
          label="End"
          board={board.value}
          value={knight.end.value}
          error={solver.errorIn("end")}
          onEmpty={() => placeEnd(undefined)}
          onChange={(square) => {
            if (square === start.value) return "The tour starts there. For a round trip, choose Closed.";
            placeEnd(square);
            return undefined;
          }}
        />
      </div>
      {holes.size > 0 && (
        <div class="line">
          <span>{counted(holes.size, "hole")}</span>
          <Button onClick={() => changeBoard(() => (knight.holes.value = ""))}>Fill the holes</Button>
        </div>
      )}
    </Card>
  );
}

function TourCard() {
  function another() {
    knight.method.value = "auto";
    knight.seed.value = 1 + Math.floor(Math.random() * 999_999);
    return run();
  }
  return (
    <Card title="Tour">
      <div class="row">
        <Choice
          label="Kind"
          value={knight.closed.value}
          options={[
            [false, "Open"],
            [true, "Closed"],
          ]}
          onChange={(closed) =>
            changeRules(() => {
              knight.closed.value = closed;
              if (closed) knight.end.value = "";
            })
          }
        />
        <Choice
          label="Method"
          value={knight.method.value}
          options={[
            ["auto", "Auto"],
            ["warnsdorff", "Plain rule"],
          ]}
          onChange={(method) => changeRules(() => (knight.method.value = method))}
        />
      </div>
      {knight.method.value === "warnsdorff" && (
        <p class="note">
          Warnsdorff’s rule leaps to the square with the fewest onward leaps. It can get stuck: try c5 on 8×8.
        </p>
      )}
      <div class="buttons">
        <Button primary icon="play" onClick={() => run()}>
          Run
        </Button>
        <Button icon="shuffle" onClick={another}>
          Another
        </Button>
        <Button onClick={clear}>Clear</Button>
      </div>
      <Working job={solver} />
      <Trouble error={solver.errorBesides("start", "end")} />
    </Card>
  );
}

function WalkCard() {
  return (
    <Card title="Your walk">
      <div class="buttons">
        <UndoRedo player={player} />
        <Button icon="hint" onClick={completion}>
          Hint
        </Button>
        <Button label="Finish from here" onClick={finish}>
          Finish
        </Button>
      </div>
      <Working job={lookout} />
      <div class="switches">
        <Switch label="Numbers" {...bound(knight.numbers)} />
        <Switch label="Line" {...bound(knight.line)} />
        <Switch label="Accessibility" {...bound(knight.access)} />
        <Switch label="Warn of dead ends" {...bound(knight.warn)} />
      </div>
    </Card>
  );
}

function Pictures() {
  return (
    <Drawer title="Pictures">
      {Object.values(pictures).map((picture) => (
        <div key={picture.label}>
          <div class="line">
            <FileButton label={picture.label} accept="image/*" onFile={(file) => picture.load(file)} />
            {picture.pixels.value && (
              <Button icon="close" label={`Remove: ${picture.label}`} onClick={() => picture.remove()} />
            )}
          </div>
          <Trouble error={picture.error.value} />
        </div>
      ))}
      <p class="note">Pictures stay in this tab, and are no part of its link.</p>
    </Drawer>
  );
}

function Count() {
  const found = useSignal<{ of: unknown; remark: Remark }>();
  async function count() {
    const of = rules.value;
    const reply = await counter.run("knight/count", of);
    if (!reply) return;
    const tours = reply.directed && counted(BigInt(reply.directed), of.closed ? "closed tour" : "tour");
    const text = `${tours ?? ""} from ${of.start}${of.end ? ` to ${of.end}` : ""}.`;
    found.value = { of, remark: tours ? { tone: "good", text } : { tone: "bad", text: reply.reason ?? "" } };
  }
  return (
    <Drawer title="Count">
      <Button onClick={count}>Count the tours from {knight.start.value}</Button>
      <Working job={counter} />
      <Trouble error={counter.failure.value} />
      <Status name="Count" remark={found.value?.of === rules.value ? found.value.remark : undefined} />
    </Drawer>
  );
}

function Saving() {
  const { leaps } = trail.value;
  const request = () => (knight.run.value ? tourRequest() : completionRequest(leaps));
  const drawable = leaps > 0 && (knight.run.value || leaps + 1 === squareCount.value);
  const sheet: Sheet = {
    caption: "The whole tour",
    name: `tour-${board.value.width}x${board.value.height}`,
    draw: drawable ? (job) => job.run("page/tour.svg", request()) : undefined,
  };
  return <Export sheets={[sheet]} surface={surface()} />;
}

const KEYS = [
  ["← ↑ → ↓", "on the board: three of them spell a leap"],
  ["0 … 7", "leap by its code"],
  ["Enter", "use the chosen tool on the square"],
  ["+ −", "zoom"],
] as const;

export const knightPage: Page = {
  name: "knight",
  tab: "Knight",
  title: "The knight’s tour",
  settings,
  restore,
  View: () => (
    <>
      <Stage />
      <aside class="panel" aria-label="Controls">
        <TourCard />
        <BoardCard />
        <WalkCard />
        <Pictures />
        <Count />
        <Saving />
        <Keys keys={KEYS} />
      </aside>
    </>
  ),
};
