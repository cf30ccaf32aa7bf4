import { signal } from "@preact/signals";
import { Job } from "../api/job";
import { figure, t } from "../shared/language";
import { Button, Drawer } from "../ui/controls";
import { JobReport, Status, type Remark } from "../ui/messages";
import { drawEvenly } from "./solving";
import { board, ground, knight, puzzling, rules } from "./state";

/** A large board's map is not written out after each new hole for a count that nobody has asked for. */
const wanted = signal(false);
const counter = new Job("knight/count", () => {
  if (!wanted.value || puzzling.value) return undefined;
  // A closed tour passes through every start.
  return knight.closed.value ? { ...ground.value, closed: true } : rules.value;
});

function count(): Promise<unknown> {
  wanted.value = true;
  return counter.answer();
}

function answer(): Remark | undefined {
  const reply = counter.reply.value;
  if (!reply || counter.slow.value) return undefined;
  if (reply.directed === undefined) return { tone: "bad", text: reply.reason ?? "" };
  const [start, end] = [knight.start.value, knight.end.value];
  const [tours, directed] = [BigInt(reply.undirected ?? reply.directed), figure(BigInt(reply.directed))];
  const kind = knight.closed.value ? "closed" : end === "" ? "open" : "between";
  return {
    tone: "good",
    text: t(`knight-counted-${kind}`, { count: Number(tours), figure: figure(tours), directed, start, end }),
  };
}

export function Count() {
  const [closed, { width, height }] = [knight.closed.value, board.value];
  return (
    <Drawer title={t("knight-count")}>
      <Button submit onClick={count}>
        {closed ? t("knight-count-closed") : t("knight-count-from", { start: knight.start.value })}
      </Button>
      {!closed && width === 8 && height === 8 && <p class="note">{t("knight-count-slow")}</p>}
      <JobReport job={counter} />
      <Status name={t("knight-count")} remark={answer()} />
      <Button submit icon="shuffle" onClick={drawEvenly}>
        {t("knight-draw-evenly")}
      </Button>
    </Drawer>
  );
}
