import { narrow } from "../shared/appearance";
import { t } from "../shared/language";
import { Button, Card, Choice, Drawer, bound } from "../ui/controls";
import { pointAt } from "../ui/drafts";
import { NumberField, TextField } from "../ui/fields";
import { JobReport, Status } from "../ui/messages";
import { beginScan } from "./camera/scanning";
import { beginEntry } from "./entering";
import { spelt } from "./labels";
import { describer, description, reader, scramble, scrambler, takeTyped, type } from "./position";
import { Solution } from "./Solution";
import { solve, solver, verdict } from "./solving";
import { MOST_SECONDS, MOST_TURNS, blanks, cube, positionText, set } from "./state";
import { FACES, SOLVED } from "./stickers";
import { inWords } from "./words";

/** Why the stickers are no cube that can be solved. */
export function Faults() {
  const { reply, failure } = description.value;
  const fault = failure?.status === "invalid" ? failure : undefined;
  const flaw = fault?.reason ?? reply?.flaw?.reason;
  const { suggestion, help } = fault ?? reply ?? {};
  return (
    <>
      <Status name={t("cube-faults")} remark={flaw === undefined ? undefined : { tone: "bad", text: flaw }} />
      {suggestion !== undefined && (
        <div class="line">
          <span class="note">{help}</span>
          <Button onClick={() => type(suggestion)}>{t("cube-mend")}</Button>
        </div>
      )}
      {!fault && <JobReport job={describer} retry />}
    </>
  );
}

/** What has been done to the cube, in the article's signed cycles. */
export function Effect() {
  const { reply } = description.value;
  return (
    <p class="effect">
      {reply && <span class="label">{t("cube-effect")}</span>}
      <output aria-label={t("cube-effect")} aria-live="off">
        {reply && (reply.cycles || t("cube-effect-solved"))}
      </output>
      {reply?.cycles && <span class="note">{t("cube-order", { order: reply.order })}</span>}
    </p>
  );
}

export function PositionCard() {
  const [mended, note] = [reader.failure.value?.suggestion, reader.reply.value?.note];
  return (
    <Card title={t("cube-position")}>
      <div class="buttons">
        <Button icon="paint" onClick={beginEntry}>
          {t("cube-enter")}
        </Button>
        <Button icon="camera" label={t("scan")} onClick={beginScan}>
          {narrow.value ? undefined : t("scan")}
        </Button>
        <Button icon={narrow.value ? undefined : "shuffle"} onClick={scramble}>
          {t("cube-scramble")}
        </Button>
        <Button onClick={() => set(SOLVED)}>{t("cube-reset")}</Button>
      </div>
      <JobReport job={scrambler} />
      <TextField
        label={t("cube-position-field")}
        placeholder="R U R' U'   П В П⁻¹   (1 6 7)"
        rows={2}
        value={positionText.value}
        onChange={type}
        error={reader.failure.value}
      />
      {mended !== undefined && <Button onClick={() => type(mended)}>{t("cube-mend-text")}</Button>}
      {reader.failure.value?.status === "error" && (
        <Button onClick={() => takeTyped()}>{t("try-again")}</Button>
      )}
      <Status
        name={t("cube-reading")}
        remark={note === undefined ? undefined : { tone: "plain", text: note }}
      />
      {cube.face.value === 0 && <Faults />}
    </Card>
  );
}

async function solveOrPoint(): Promise<void> {
  if (await solve()) return;
  const field = document.querySelector("textarea");
  if (field && reader.failure.value) pointAt(field);
}

export function SolveCard() {
  const methods = ["fast", "optimal", "kvant"] as const;
  return (
    <Card title={t("cube-solve-card")}>
      <div class="line">
        <Choice
          label={t("cube-method")}
          unlabelled
          options={methods.map((method) => [method, t(`cube-method-${method}`)])}
          {...bound(cube.method)}
        />
        <Button primary submit disabled={blanks.value > 0 && cube.typed.value === ""} onClick={solveOrPoint}>
          {t("cube-solve")}
        </Button>
      </div>
      {cube.solution.value === "" && <p class="note">{t(`cube-about-${cube.method.value}`)}</p>}
      <JobReport job={solver} />
      <Status name={t("cube-solver")} remark={verdict.value} />
      <Solution />
    </Card>
  );
}

export function Limits() {
  return (
    <Drawer title={t("cube-limits")}>
      <div class="row">
        <NumberField
          label={t("cube-most-turns")}
          zero={t("cube-usual")}
          least={1}
          most={MOST_TURNS}
          {...bound(cube.length)}
        />
        <NumberField
          label={t("cube-seconds")}
          zero={t("cube-no-limit")}
          least={1}
          most={MOST_SECONDS}
          {...bound(cube.time)}
        />
        <TextField
          label={t("cube-memory")}
          placeholder="256M"
          error={solver.errorIn("memory")}
          {...bound(cube.memory)}
        />
      </div>
      <p class="note">{t("cube-limits-note")}</p>
    </Drawer>
  );
}

export function Notation() {
  const spell = (move: string) => spelt(move, cube.notation.value);
  return (
    <Drawer title={t("cube-notation")}>
      <p>{t("cube-notation-note", { plain: spell("R"), back: spell("R'"), half: spell("R2") })}</p>
      <dl class="keys glossary">
        {[...FACES, "R'", "R2"].map((move) => (
          <div key={move}>
            <dt>
              <b>{spell(move)}</b>
            </dt>
            <dd>{inWords(move)}</dd>
          </div>
        ))}
      </dl>
      <p>{t("cube-cycles-note", { corner: spell("UFR") })}</p>
    </Drawer>
  );
}
