import { useEffect } from "preact/hooks";
import type { Page } from "../main";
import { Button, Card, Choice, Drawer, Keys, Status, bound } from "../ui/controls";
import { Export, type Sheet } from "../ui/Export";
import { NumberField, TextArea, TextField, Trouble } from "../ui/fields";
import { Transport, useKeys } from "../ui/Transport";
import { View, lazily } from "../ui/View";
import { Working } from "../ui/Working";
import { spelt } from "./labels";
import { Solution } from "./Moves";
import { Net } from "./Net";
import { Finder, Operations } from "./Operations";
import {
  SPEEDS,
  cube,
  describe,
  effect,
  limits,
  player,
  position,
  positionText,
  read,
  reader,
  restore,
  scramble,
  set,
  settings,
  shower,
  solve,
  solver,
  turn,
  verdict,
} from "./state";
import { FACES, SOLVED } from "./stickers";
import { CubeSurface } from "./surface";

const surface = lazily(() => new CubeSurface());

function turnKey(event: KeyboardEvent): boolean {
  const family = [...FACES, "M", "E", "S", "x", "y", "z"].find(
    (letter) => event.code === `Key${letter.toUpperCase()}`,
  );
  if (family === undefined || event.ctrlKey || event.metaKey) return false;
  turn(event.shiftKey ? `${family}'` : family);
  return true;
}

function Pad() {
  useKeys(turnKey);
  return (
    <div class="pad" role="group" aria-label="Turns">
      {FACES.flatMap((face) => [face, `${face}'`]).map((move) => (
        <Button key={move} onClick={() => turn(move)}>
          {spelt(move, cube.notation.value)}
        </Button>
      ))}
    </div>
  );
}

/** What has been done to the cube, in the article's signed cycles; or why it is no cube that can be solved. */
function Effect() {
  useEffect(() => void describe(), [position.value]);
  const [shown, fault] = [effect.value, shower.failure.value];
  const flaw = fault?.reason ?? shown?.flaw?.reason;
  const mended = (fault ?? shown)?.suggestion;
  return (
    <div class="effect">
      {shown && (
        <p>
          <span class="label">Effect</span>
          <output aria-label="Effect" aria-live="off">
            {shown.cycles || "solved"}
          </output>
          {shown.cycles && <span class="note">order {shown.order}</span>}
        </p>
      )}
      <Status name="Faults" remark={flaw === undefined ? undefined : { tone: "bad", text: flaw }} />
      {mended !== undefined && (
        <div class="line">
          <span class="note">{(fault ?? shown)?.help}</span>
          <Button onClick={() => read(mended)}>Mend it</Button>
        </div>
      )}
    </div>
  );
}

function Stage() {
  return (
    <section class="stage" aria-label="The cube">
      <div class="toolbar">
        <Choice
          label="On the stickers"
          unlabelled
          options={[
            ["none", "Plain"],
            ["numbers", "Numbers"],
            ["letters", "Letters"],
          ]}
          {...bound(cube.labels)}
        />
        <Choice
          label="Letters of the moves"
          unlabelled
          options={[
            ["latin", "Latin"],
            ["russian", "Russian"],
          ]}
          {...bound(cube.notation)}
        />
      </div>
      <div class="pair">
        <View surface={surface()} />
        <Net />
      </div>
      <Effect />
      <Pad />
      <Transport player={player} noun="Move" speeds={SPEEDS} />
    </section>
  );
}

function PositionCard() {
  const mended = reader.failure.value?.suggestion;
  return (
    <Card title="Position">
      <TextArea
        label="Moves, stickers, cycles or a link"
        placeholder="R U R' U'   П В П⁻¹   (1 6 7)"
        rows={2}
        value={positionText.value}
        onChange={(text) => void read(text)}
        error={reader.failure.value}
      />
      <div class="buttons">
        <Button icon="shuffle" onClick={scramble}>
          Scramble
        </Button>
        <Button onClick={() => set(SOLVED)}>Reset</Button>
        {mended !== undefined && <Button onClick={() => read(mended)}>Mend the text</Button>}
      </div>
    </Card>
  );
}

const METHODS = {
  fast: "At most 20 turns, at once.",
  optimal: "The fewest turns, with a proof. A scrambled cube can take minutes.",
  kvant: "Five stages that a person can follow, after Dubrovsky.",
};

function SolveCard() {
  return (
    <Card title="Solve">
      <div class="line">
        <Choice
          label="Method"
          unlabelled
          options={[
            ["fast", "Fast"],
            ["optimal", "Optimal"],
            ["kvant", "Kvant"],
          ]}
          {...bound(cube.method)}
        />
        <Button primary disabled={reader.failure.value !== undefined} onClick={solve}>
          Solve
        </Button>
      </div>
      {cube.solution.value === "" && <p class="note">{METHODS[cube.method.value]}</p>}
      <Working job={solver} />
      <Trouble error={solver.failure.value} />
      <Status name="Solver" remark={verdict.value} />
      <Solution />
    </Card>
  );
}

function Limits() {
  return (
    <Drawer title="Limits of the search">
      <div class="row">
        <NumberField label="Most turns" zero="usual" least={1} most={30} {...bound(limits.length)} />
        <NumberField label="Seconds" zero="no limit" least={1} most={86_400} {...bound(limits.time)} />
        <TextField
          label="Memory"
          placeholder="2G"
          error={solver.errorIn("memory")}
          {...bound(limits.memory)}
        />
      </div>
      <p class="note">
        Given seconds, Fast uses them all to shorten its solution. Memory caps the tables, for the finder too.
      </p>
    </Drawer>
  );
}

const SHEET: Sheet = {
  caption: "Net and cycles",
  name: "cube",
  draw: (job) =>
    job.run("page/cube.svg", {
      position: position.value,
      notation: cube.notation.value,
      numbers: cube.labels.value === "numbers",
      brief: true,
    }),
};

const KEYS = [
  ["U R F D L B", "turn a face; with Shift, the other way"],
  ["M E S", "turn a slice"],
  ["X Y Z", "turn the whole cube"],
  ["← ↑ → ↓", "look round the cube, or move on the net"],
  ["U R F D L B", "on the net: paint in that face’s colour"],
] as const;

export const cubePage: Page = {
  name: "cube",
  tab: "Cube",
  title: "Rubik’s cube",
  settings,
  restore,
  View: () => (
    <>
      <Stage />
      <aside class="panel" aria-label="Controls">
        <PositionCard />
        <SolveCard />
        <Limits />
        <Operations />
        <Finder />
        <Export sheets={[SHEET]} surface={surface()} />
        <Keys keys={KEYS} />
      </aside>
    </>
  ),
};
