// The Kvant method's table of operations, and the check of a line in its manner.
import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Job } from "../api/job";
import { t } from "../shared/language";
import { Button, Drawer, bound } from "../ui/controls";
import { TextField } from "../ui/fields";
import { JobReport, Status, type Remark } from "../ui/messages";
import { cube, demonstrate, history } from "./state";
import { MOST_MOVES, movesOf } from "./stickers";
import { Word } from "./Word";

const open = signal(false);
/** The row that a lesson last pointed to. It is a new object each time, so that the same row is shown again. */
const sought = signal<{ name: string }>();

/** A claim may call an operation by its name. */
const namesOne = () => /[APT]\d/.test(cube.claim.value);

const table = new Job("cube/method", () => ({}), {
  when: () => history.shown.value && (open.value || namesOne()),
});

export function showRow(name: string): void {
  open.value = true;
  sought.value = { name };
}

export function Operations() {
  const row = useRef<HTMLButtonElement>(null);
  const reply = table.reply.value;
  useEffect(() => {
    // After the drawer's own scrolling.
    const timer = setTimeout(() => {
      row.current?.scrollIntoView({ block: "center" });
      row.current?.focus({ preventScroll: true });
    });
    return () => clearTimeout(timer);
  }, [sought.value, reply]);
  return (
    <Drawer title={t("cube-table")} open={open}>
      <JobReport job={table} retry />
      {reply?.reason !== undefined && <Button onClick={() => table.run()}>{t("try-again")}</Button>}
      {reply?.bound !== undefined && <p class="note">{t("cube-table-note", { turns: reply.bound })}</p>}
      <ul class="words" aria-label={t("cube-operations")}>
        {reply?.operations.map(({ name, moves, cycles }) => (
          <Word
            key={name}
            name={name}
            word={moves}
            note={cycles}
            current={name === sought.value?.name}
            button={name === sought.value?.name ? row : undefined}
            onPlay={() => demonstrate(moves)}
          />
        ))}
      </ul>
    </Drawer>
  );
}

const checker = new Job(
  "cube/check",
  () => {
    const operations = namesOne() ? table.reply.value?.operations : [];
    if (cube.claim.value.trim() === "" || !operations) return undefined;
    const names = Object.fromEntries(operations.map(({ name, moves }) => [name, moves]));
    return { claim: cube.claim.value, names };
  },
  { when: () => history.shown.value },
);

function judgement(): Remark | undefined {
  const reply = checker.reply.value;
  if (!reply) return undefined;
  if (reply.reason !== undefined) return { tone: "bad", text: reply.reason };
  const effect = reply.cycles || t("cube-no-effect");
  return { tone: "good", text: t("cube-claim-right", { effect }) };
}

export function Claim() {
  const word = checker.reply.value?.moves;
  return (
    <Drawer title={t("cube-check")}>
      <TextField
        label={t("cube-claim")}
        placeholder="R F R' F' ~ (1- 6)(3+ 4)[1 7 4]"
        error={checker.errorIn("claim")}
        {...bound(cube.claim)}
      />
      <JobReport job={namesOne() && !table.reply.value ? table : checker} besides={["claim"]} retry />
      <Status name={t("cube-check-status")} remark={judgement()} />
      {word && movesOf(word).length <= MOST_MOVES ? (
        <Button icon="play" onClick={() => demonstrate(word)}>
          {t("cube-play-word")}
        </Button>
      ) : (
        <p class="note">{t("cube-claim-note")}</p>
      )}
    </Drawer>
  );
}
