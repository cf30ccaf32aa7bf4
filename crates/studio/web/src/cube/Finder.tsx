import { batch } from "@preact/signals";
import { Job } from "../api/job";
import { t } from "../shared/language";
import { Button, Choice, Drawer, Switch, bound } from "../ui/controls";
import { TextField } from "../ui/fields";
import { JobReport, Status, type Remark } from "../ui/messages";
import { settled } from "./position";
import { blanks, cube, demonstrate, ownCount, positionAt } from "./state";
import { Word } from "./Word";

/** More words than this are counted and not listed. */
const MOST_LISTED = 200;

const wanted = () => cube.wanted.value.trim() || (blanks.value > 0 ? undefined : positionAt(ownCount.value));

const finder = new Job("cube/find", () => {
  const position = wanted();
  if (position === undefined) return undefined;
  return {
    position,
    moves: cube.allowed.value.trim() || undefined,
    ignore: cube.ignored.value.trim() || undefined,
    metric: cube.metric.value,
    all: cube.all.value,
    memory: cube.memory.value.trim() || undefined,
  };
});

async function find(): Promise<void> {
  if (cube.wanted.value.trim() !== "" || (await settled())) await finder.run();
}

/** To play a word changes the cube, so the effect that was sought is written down, and the list stays true. */
function play(word: string): void {
  batch(() => {
    cube.wanted.value = wanted() ?? "";
    demonstrate(word);
  });
}

function summary(): Remark | undefined {
  const reply = finder.reply.value;
  if (!reply) return undefined;
  if (reply.reason !== undefined) return { tone: "bad", text: reply.reason };
  if (reply.length === 0) return { tone: "good", text: t("cube-found-nothing-to-do") };
  const count = reply.words.length;
  const length = t(`cube-length-${reply.metric}`, { turns: reply.length ?? 0 });
  const found = cube.all.value ? t("cube-found-all", { count, length }) : t("cube-found-one", { length });
  const listed = count > MOST_LISTED ? ` ${t("cube-found-listed", { count: MOST_LISTED })}` : "";
  return { tone: "good", text: found + listed };
}

export function Finder() {
  const field = (name: "wanted" | "allowed" | "ignored", asked: string) => (
    <TextField
      label={t(`cube-find-${name}`)}
      placeholder={t(`cube-example-${name}`)}
      error={finder.errorIn(asked)}
      onEnter={find}
      {...bound(cube[name])}
    />
  );
  return (
    <Drawer title={t("cube-finder")}>
      {field("wanted", "position")}
      <div class="row">
        {field("allowed", "moves")}
        {field("ignored", "ignore")}
      </div>
      <Choice
        label={t("cube-metric")}
        options={(["htm", "qtm", "stm"] as const).map((metric) => [metric, t(`cube-metric-${metric}`)])}
        {...bound(cube.metric)}
      />
      <div class="buttons">
        <Button primary disabled={!finder.ready.value} onClick={find}>
          {t("cube-find")}
        </Button>
        <Switch label={t("cube-every-word")} {...bound(cube.all)} />
      </div>
      <JobReport job={finder} besides={["position", "moves", "ignore"]} />
      <Status name={t("cube-finder-status")} remark={summary()} />
      <ul class="words" aria-label={t("cube-words")}>
        {finder.reply.value?.words
          .slice(0, MOST_LISTED)
          .map(
            (word, index) =>
              word && <Word key={word} name={String(index + 1)} word={word} onPlay={() => play(word)} />,
          )}
      </ul>
    </Drawer>
  );
}
