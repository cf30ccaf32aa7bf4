import { t } from "../shared/language";
import { Button, Card, Choice, Drawer, FileButton, Switch, bound } from "../ui/controls";
import { NumberField } from "../ui/fields";
import { JobReport, Trouble } from "../ui/messages";
import { SquareField } from "../ui/SquareField";
import { change, clear, placeEnd, placeStart, resize, setClosed } from "./editing";
import { askForHint, finish, lookout } from "./outlook";
import { pictures } from "./pictures";
import { Rule } from "./Rule";
import { another, run } from "./solving";
import { MOST_CELL, MOST_SIDE, SYMMETRIES, board, knight, solver } from "./state";

export function TourCard() {
  const plain = knight.method.value === "warnsdorff";
  return (
    <Card title={t("knight-tour")}>
      <div class="buttons">
        <Button primary submit icon="play" onClick={() => run()}>
          {t("knight-run")}
        </Button>
        <Button submit icon="shuffle" disabled={plain && knight.ties.value !== "chance"} onClick={another}>
          {t("knight-another")}
        </Button>
        <Button onClick={clear}>{t("knight-clear")}</Button>
      </div>
      <JobReport job={solver} besides={["start", "end"]} />
      <div class="choices">
        <Choice
          label={t("knight-kind")}
          value={knight.closed.value}
          options={[
            [false, t("knight-open")],
            [true, t("knight-closed")],
          ]}
          onChange={setClosed}
        />
        <Choice
          label={t("knight-method")}
          value={knight.method.value}
          options={(["auto", "warnsdorff"] as const).map((method) => [method, t(`knight-method-${method}`)])}
          onChange={(method) => change(() => (knight.method.value = method))}
        />
      </div>
      {plain && <Rule />}
      {!plain && knight.closed.value && (
        <Choice
          label={t("knight-symmetry")}
          value={knight.symmetry.value}
          options={SYMMETRIES.map((turn) => [turn, t(`knight-symmetry-${turn}`)])}
          onChange={(turn) => change(() => (knight.symmetry.value = turn))}
        />
      )}
    </Card>
  );
}

export function BoardCard() {
  const holes = board.value.holes.size;
  return (
    <Card title={t("knight-board")}>
      <div class="row">
        {(["width", "height"] as const).map((side) => (
          <NumberField
            key={side}
            label={t(`knight-${side}`)}
            value={knight[side].value}
            least={1}
            most={MOST_SIDE}
            onChange={(squares) => resize(side, squares)}
          />
        ))}
        <NumberField
          label={t("knight-cell")}
          zero={t("knight-cell-fit")}
          least={1}
          most={MOST_CELL}
          value={Math.ceil(knight.cell.value)}
          onChange={(pixels) => (knight.cell.value = pixels)}
        />
      </div>
      <div class="row">
        <SquareField
          label={t("knight-start")}
          board={() => board.value}
          value={knight.start.value}
          error={solver.errorIn("start")}
          onChange={(square) => {
            placeStart(square);
            return undefined;
          }}
        />
        <SquareField
          label={t("knight-end")}
          board={() => board.value}
          value={knight.end.value}
          error={solver.errorIn("end")}
          onEmpty={() => placeEnd(undefined)}
          onChange={(square) => (placeEnd(square) ? undefined : t("knight-end-on-start"))}
        />
      </div>
      {holes > 0 && (
        <div class="line">
          <span>{t("knight-hole-count", { count: holes })}</span>
          <Button onClick={() => change(() => (knight.holes.value = ""))}>{t("knight-fill")}</Button>
        </div>
      )}
    </Card>
  );
}

export function WalkCard() {
  return (
    <Card title={t("knight-your-walk")}>
      <div class="buttons">
        <Button submit icon="hint" onClick={askForHint}>
          {t("knight-hint")}
        </Button>
        <Button submit onClick={finish}>
          {t("knight-finish")}
        </Button>
      </div>
      <JobReport job={lookout} retry />
      <div class="switches">
        {(["numbers", "line", "access", "warn"] as const).map((name) => (
          <Switch key={name} label={t(`knight-show-${name}`)} {...bound(knight[name])} />
        ))}
      </div>
    </Card>
  );
}

export function Pictures() {
  return (
    <Drawer title={t("knight-pictures")}>
      {Object.entries(pictures).map(([name, picture]) => {
        const label = t(`knight-picture-of-${name}`);
        return (
          <div key={name}>
            <div class="line">
              <FileButton label={label} accept="image/*" onFile={(file) => picture.load(file)} />
              {picture.key.value !== "" && (
                <Button
                  icon="close"
                  label={t("knight-remove", { what: label })}
                  onClick={() => (picture.key.value = "")}
                />
              )}
            </div>
            <Trouble error={picture.error.value} />
          </div>
        );
      })}
      <p class="note">{t("knight-pictures-note")}</p>
    </Drawer>
  );
}
