import { t } from "../../shared/language";
import { Button, Choice, Drawer, Switch, bound } from "../../ui/controls";
import { NumberField, TextField } from "../../ui/fields";
import { JobReport, Status } from "../../ui/messages";
import { useReveal } from "../../ui/reveal";
import { spelt } from "../labels";
import { MOST_BEST, MOST_EXTRA, cube } from "../state";
import { Word } from "../Word";
import { find, finder, play, solves, summary, words } from "./finding";
import { Goal } from "./Goal";

function Words() {
  const reply = finder.value.reply.value;
  const note = (index: number) => {
    const detail = reply?.details?.[index];
    const { side, commutator } = detail ?? reply ?? {};
    const spell = (text: string) => spelt(text, cube.notation.value);
    return [
      detail?.fingers !== undefined &&
        t("cube-word-detail", { turns: detail.length, seconds: detail.fingers }),
      side && t("cube-word-side", { side: spell(side) }),
      commutator && spell(commutator),
    ]
      .filter(Boolean)
      .join(" · ");
  };
  return (
    <ul class="words" aria-label={t("cube-words")} ref={useReveal<HTMLUListElement>(words.value[0])}>
      {words.value.map(
        (word, index) =>
          word && (
            <Word
              key={index}
              name={String(index + 1)}
              word={word}
              note={note(index)}
              onPlay={() => play(word)}
            />
          ),
      )}
    </ul>
  );
}

export function Finder() {
  const job = finder.value;
  const field = (name: "wanted" | "allowed" | "ignored", asked: string) => (
    <TextField
      label={t(`cube-find-${name}`)}
      placeholder={t(`cube-example-${name}`)}
      error={job.errorIn(asked)}
      onEnter={find}
      {...bound(cube[name])}
    />
  );
  const number = (name: "extra" | "best", most: number) => (
    <NumberField
      label={t(`cube-find-${name}`)}
      zero={t(`cube-example-${name}`)}
      least={name === "extra" ? 0 : 1}
      most={most}
      {...bound(cube[name])}
    />
  );
  return (
    <Drawer title={t("cube-finder")}>
      <Choice
        label={t("cube-seeks")}
        unlabelled
        options={(["effect", "solution"] as const).map((kind) => [kind, t(`cube-seeks-${kind}`)])}
        {...bound(cube.seeks)}
      />
      {!solves.value && field("wanted", "position")}
      <Goal />
      <div class="row">
        {field("allowed", "moves")}
        {field("ignored", "ignore")}
      </div>
      <Choice
        label={t("cube-metric")}
        options={(["htm", "qtm", "stm"] as const).map((metric) => [metric, t(`cube-metric-${metric}`)])}
        {...bound(cube.metric)}
      />
      <div class="row">
        {number("extra", MOST_EXTRA)}
        {number("best", MOST_BEST)}
      </div>
      <Choice
        label={t("cube-sort")}
        options={(["length", "fingers"] as const).map((order) => [order, t(`cube-sort-${order}`)])}
        {...bound(cube.sort)}
      />
      <div class="buttons">
        <Switch label={t("cube-auf")} {...bound(cube.auf)} />
        {solves.value && <Switch label={t("cube-neutral")} {...bound(cube.neutral)} />}
      </div>
      <div class="buttons">
        <Button primary submit disabled={!job.ready.value} onClick={find}>
          {t("cube-find")}
        </Button>
        <Switch label={t("cube-every-word")} {...bound(cube.all)} />
      </div>
      <JobReport job={job} besides={[solves.value ? "" : "position", "moves", "ignore"].filter(Boolean)} />
      <Status name={t("cube-finder-status")} remark={summary.value} />
      <Words />
    </Drawer>
  );
}
