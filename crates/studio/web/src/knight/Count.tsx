import { signal } from "@preact/signals";
import { Job } from "../api/job";
import { figure, t } from "../shared/language";
import { Button, Drawer } from "../ui/controls";
import { JobReport, Status, type Remark } from "../ui/messages";
import { knight, rules } from "./state";

/** A large board's map is not written out after each new hole for a count that nobody has asked for. */
const wanted = signal(false);
const counter = new Job("knight/count", () => (wanted.value ? rules.value : undefined));

function count(): Promise<unknown> {
  wanted.value = true;
  return counter.answer();
}

function answer(): Remark | undefined {
  const reply = counter.reply.value;
  if (!reply || counter.slow.value) return undefined;
  if (reply.directed === undefined) return { tone: "bad", text: reply.reason ?? "" };
  const [start, end, tours] = [knight.start.value, knight.end.value, BigInt(reply.directed)];
  const kind = knight.closed.value ? "closed" : end === "" ? "open" : "between";
  return {
    tone: "good",
    text: t(`knight-counted-${kind}`, { count: Number(tours), figure: figure(tours), start, end }),
  };
}

export function Count() {
  return (
    <Drawer title={t("knight-count")}>
      <Button submit onClick={count}>
        {t("knight-count-from", { start: knight.start.value })}
      </Button>
      <JobReport job={counter} />
      <Status name={t("knight-count")} remark={answer()} />
    </Drawer>
  );
}
