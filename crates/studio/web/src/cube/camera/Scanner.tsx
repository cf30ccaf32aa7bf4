import { css } from "../../shared/appearance";
import { t } from "../../shared/language";
import { at, range } from "../../shared/lists";
import { Button, Card, FileButton } from "../../ui/controls";
import { JobReport, Status, Trouble, type Remark } from "../../ui/messages";
import { Workspace } from "../../ui/Workspace";
import { ORDER } from "../entering";
import { COLOURS } from "../labels";
import type { Face } from "../stickers";
import { lens, others } from "./lens";
import {
  acceptMended,
  acceptRoughly,
  chooseCamera,
  endScan,
  load,
  place,
  rejected,
  resolver,
  rotate,
  shot,
  shots,
  source,
  take,
} from "./scanning";
import { Viewfinder } from "./Viewfinder";

function advice(): Remark {
  const state = lens.value;
  if (source.value === "camera" && state !== "on" && state !== "waiting")
    return { tone: "bad", text: t(`scan-lens-${state}`) };
  if (resolver.failure.value?.status === "invalid") return { tone: "bad", text: t("scan-no-cube") };
  if (source.value === "photos")
    return { tone: "plain", text: t(shot.value.photo ? "scan-fit" : "scan-no-photo") };
  return { tone: "plain", text: t(state === "on" ? "scan-fill" : "scan-lens-waiting") };
}

function Stage({ front, top }: { front: Face; top: Face }) {
  const isLive = source.value === "camera";
  const colour = (face: Face) => t("cube-centre", { colour: COLOURS[face].name });
  return (
    <>
      <div class="caption">
        <b class="big">
          {place.value}
          <small>/{ORDER.length}</small>
        </b>
        <p role="status" aria-label={t("cube-how-to-hold")}>
          {t(isLive ? "scan-hold" : "scan-hold-photo", { front: colour(front), top: colour(top) })}
        </p>
      </div>
      <Viewfinder face={front} />
      <Status name={t("scan-status")} remark={advice()} />
      <div class="transport">
        <Button
          icon="back"
          label={t("cube-previous-face")}
          disabled={place.value === 1}
          onClick={() => place.value--}
        />
        <Button onClick={endScan}>{t("scan-close")}</Button>
        <Button primary disabled={isLive ? lens.value !== "on" : !shot.value.photo} onClick={take}>
          {t(isLive ? "scan-take" : "scan-use")}
        </Button>
      </div>
    </>
  );
}

/** The colours as they were sampled. A face that is still to come shows only its centre. */
function Taken() {
  const suspects = resolver.failure.value?.pieces ?? [];
  return (
    <div class="taken">
      {ORDER.map(([face], index) => {
        const { colours } = at(shots.value, index);
        const fill = (sticker: number) =>
          colours ? css(at(colours, sticker)) : sticker === 4 ? COLOURS[face].fill : undefined;
        return (
          <button
            key={face}
            type="button"
            class={suspects.includes(face) ? "face suspect" : "face"}
            aria-label={t("scan-face", { face })}
            aria-current={index + 1 === place.value || undefined}
            onClick={() => (place.value = index + 1)}
          >
            {range(9).map((sticker) => (
              <span key={sticker} style={{ backgroundColor: fill(sticker) }} />
            ))}
          </button>
        );
      })}
    </div>
  );
}

function Sources() {
  const [isLive, other, files] = [source.value === "camera", others.value[0], rejected.value];
  return (
    <>
      <div class="buttons">
        <FileButton label={t("scan-photos")} accept="image/*" multiple onFile={load} />
        {!isLive && shot.value.photo && (
          <Button icon="redo" onClick={rotate}>
            {t("scan-rotate")}
          </Button>
        )}
        {(!isLive || !["on", "waiting"].includes(lens.value)) && (
          <Button icon="camera" onClick={() => chooseCamera()}>
            {t("scan-camera")}
          </Button>
        )}
        {isLive && lens.value === "on" && other !== undefined && (
          <Button icon="camera" onClick={() => chooseCamera(other)}>
            {t("scan-other-camera")}
          </Button>
        )}
      </div>
      <Trouble
        error={files && ("name" in files ? t("scan-bad-photo", files) : t("scan-many-photos", files))}
      />
    </>
  );
}

function Refusal() {
  const fault = resolver.failure.value;
  if (fault?.status !== "invalid") return <JobReport job={resolver} />;
  // Its place is in a text that the user never saw.
  const { reason, help, suggestion } = fault;
  return (
    <>
      <Trouble error={`${reason} ${help ?? ""}`} />
      <div class="buttons">
        {suggestion !== undefined && (
          <Button onClick={() => acceptMended(suggestion)}>{t("cube-mend")}</Button>
        )}
        <Button icon="paint" onClick={acceptRoughly}>
          {t("scan-by-hand")}
        </Button>
      </div>
    </>
  );
}

/** The page while a cube is scanned. */
export function Scanner() {
  const [front, top] = at(ORDER, Math.max(0, place.value - 1));
  return (
    <Workspace label={t("cube-stage")} stage={<Stage front={front} top={top} />} tall>
      <Card title={t("scan-card")}>
        <Taken />
        <Refusal />
        <Sources />
        <p class="note">{t("scan-note")}</p>
        <p class="note">{t("scan-private")}</p>
      </Card>
    </Workspace>
  );
}
