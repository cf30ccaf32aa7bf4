import { Job } from "../api/job";
import { narrow } from "../shared/appearance";
import { t } from "../shared/language";
import { Button, Card, Choice, Keys, bound } from "../ui/controls";
import { Export } from "../ui/Export";
import type { Page } from "../ui/Header";
import { useKeys } from "../ui/keys";
import { Transport } from "../ui/Transport";
import { View, lazily } from "../ui/View";
import { Workspace } from "../ui/Workspace";
import { Scanner } from "./camera/Scanner";
import { place } from "./camera/scanning";
import { Caption } from "./Caption";
import { Effect, Faults, Limits, Notation, PositionCard, SolveCard } from "./cards";
import { entered } from "./entering";
import { Entry } from "./Entry";
import { Finder } from "./finder/Finder";
import { inColours, spelt } from "./labels";
import { FaceMap, Net } from "./Net";
import { Claim, Operations } from "./Operations";
import { SPEEDS, after, blanks, cube, history, player, turn } from "./state";
import { FACES } from "./stickers";
import { CubeSurface } from "./surface";

const surface = lazily(() => new CubeSurface());

const picture = new Job("page/cube.svg", () =>
  blanks.value > 0
    ? undefined
    : {
        position: inColours(after(cube.step.value)),
        notation: cube.notation.value,
        numbers: cube.labels.value === "numbers",
        brief: true,
      },
);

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
    <div class="pad" role="group" aria-label={t("cube-turns")}>
      {FACES.flatMap((face) => [face, `${face}'`]).map((move) => (
        <Button key={move} onClick={() => turn(move)}>
          {spelt(move, cube.notation.value)}
        </Button>
      ))}
    </div>
  );
}

function Lettering() {
  return (
    <>
      <Choice
        label={t("cube-labels")}
        unlabelled
        options={(["none", "numbers", "letters"] as const).map((kind) => [kind, t(`cube-labels-${kind}`)])}
        {...bound(cube.labels)}
      />
      <Choice
        label={t("cube-letters")}
        unlabelled
        options={(["latin", "russian"] as const).map((kind) => [kind, t(`cube-letters-${kind}`)])}
        {...bound(cube.notation)}
      />
    </>
  );
}

const Solid = () => <View surface={surface()} label={t("cube-in-3d")} />;

function Stage() {
  return (
    <>
      {narrow.value ? (
        <Solid />
      ) : (
        <div class="pair">
          <Solid />
          <Net />
        </div>
      )}
      <Caption />
      {!narrow.value && <Effect />}
      {!narrow.value && <Pad />}
      <Transport player={player} noun={t("cube-move")} speeds={SPEEDS} />
    </>
  );
}

/** What a phone's stage has no room for. */
function ByHand() {
  return (
    <Card title={t("cube-by-hand")}>
      <Pad />
      <Effect />
      <Net />
      <div class="toolbar">
        <Lettering />
      </div>
    </Card>
  );
}

function CubeView() {
  if (place.value > 0) return <Scanner />;
  const faces = entered.value;
  if (faces) {
    const stage = (
      <Entry front={faces[0]} top={faces[1]}>
        <Solid />
      </Entry>
    );
    return (
      <Workspace key="entry" label={t("cube-stage")} stage={stage} tall>
        <Card title={t("cube-your-cube")}>
          <Faults />
          <p class="note">{t("cube-entry-note")}</p>
          <div class="unfolded">
            <FaceMap />
          </div>
        </Card>
      </Workspace>
    );
  }
  const keys = [
    ["U R F D L B", t("cube-key-face")],
    ["M E S", t("cube-key-slice")],
    ["X Y Z", t("cube-key-whole")],
    ["← ↑ → ↓", t("cube-key-look")],
    ["U R F D L B", t("cube-key-paint")],
  ] as const;
  return (
    <Workspace label={t("cube-stage")} stage={<Stage />} tools={!narrow.value && <Lettering />}>
      <PositionCard />
      <SolveCard />
      {narrow.value && <ByHand />}
      <Notation />
      <Limits />
      <Operations />
      <Claim />
      <Finder />
      <Export sheets={[{ caption: t("cube-sheet"), name: "cube", job: picture }]} surface={surface()} />
      <Keys keys={keys} />
    </Workspace>
  );
}

export const cubePage: Page = { name: "cube", history, View: CubeView };
