import { useEffect, useRef } from "preact/hooks";
import { t } from "../shared/language";
import { Button, Card, Drawer, Switch, bound } from "../ui/controls";
import { TextField } from "../ui/fields";
import { JobReport, Trouble } from "../ui/messages";
import { lookout } from "./outlook";
import { askForPuzzleHint, leavePuzzle, reveal, startAgain } from "./puzzle";
import { makePuzzle, maker, reading, takePasted, unmade, unread } from "./setter";
import { knight, solution, squareCount } from "./state";

/** While there is a puzzle, it stands in place of the cards that would change its board. */
export function PuzzleCard() {
  const buttons = useRef<HTMLDivElement>(null);
  useEffect(() => buttons.current?.scrollIntoView({ block: "nearest" }), [knight.clues.value]);
  const unique = solution.reply.value?.unique;
  const facts = [
    t("knight-puzzle-rules", { last: squareCount.value }),
    unique !== undefined && t(unique ? "knight-one-solution" : "knight-many-solutions"),
    reading.value,
  ];
  return (
    <Card title={t("knight-puzzle")}>
      <div class="buttons" ref={buttons}>
        <Button primary icon="hint" disabled={knight.revealed.value} onClick={askForPuzzleHint}>
          {t("knight-hint")}
        </Button>
        <Button onClick={startAgain}>{t("knight-start-again")}</Button>
        <Button onClick={leavePuzzle}>{t("knight-leave")}</Button>
      </div>
      <JobReport job={solution} retry />
      <JobReport job={lookout} />
      <div class="switches">
        <Switch label={t("knight-reveal")} value={knight.revealed.value} onChange={reveal} />
        {(["numbers", "line", "access"] as const).map((name) => (
          <Switch key={name} label={t(`knight-show-${name}`)} {...bound(knight[name])} />
        ))}
      </div>
      <p class="note">{facts.filter(Boolean).join(" ")}</p>
    </Card>
  );
}

export function NewPuzzle() {
  return (
    <Drawer title={t("knight-new-puzzle")}>
      <Button submit icon="shuffle" onClick={makePuzzle}>
        {t("knight-make-puzzle")}
      </Button>
      <JobReport job={maker} />
      <Trouble error={unmade.value} />
      <TextField
        label={t("knight-pasted")}
        rows={5}
        placeholder={". . . 12\n. . . .\n1 . . ."}
        error={unread.value}
        {...bound(knight.pasted)}
      />
      <Button submit disabled={knight.pasted.value.trim() === ""} onClick={takePasted}>
        {t("knight-take-pasted")}
      </Button>
      <p class="note">{t("knight-pasted-note")}</p>
    </Drawer>
  );
}
