import { t } from "../shared/language";
import { Button, Choice, Switch, bound } from "../ui/controls";
import { DraftField } from "../ui/fields";
import { JobReport, Status, type Remark } from "../ui/messages";
import { change } from "./editing";
import { ORDER, TIES, knight } from "./state";
import { canSurvey, runFromNext, stuckStarts, surveyor } from "./survey";

function takeOrder(typed: string): string | undefined {
  const order = typed.normalize("NFKC").replace(/[\s,]/g, "");
  if (!ORDER.test(order)) return t("knight-bad-order");
  if (order !== knight.order.value) change(() => (knight.order.value = order));
  return undefined;
}

function finding(): Remark | undefined {
  if (knight.survey.value && !canSurvey.value) return { tone: "plain", text: t("knight-survey-open") };
  const reply = surveyor.reply.value;
  if (!reply) return undefined;
  const { status, reason = "", stuck, starts } = reply;
  if (status !== "ok") return { tone: "bad", text: reason };
  return {
    tone: "plain",
    text: starts > 0 ? t("knight-surveyed", { stuck, starts }) : t("knight-no-starts"),
  };
}

/** The choices that only the plain rule has. */
export function Rule() {
  const ties = knight.ties.value;
  return (
    <>
      <p class="note">{t("knight-about-rule")}</p>
      <Choice
        label={t("knight-ties")}
        value={ties}
        options={TIES.map((name) => [name, t(`knight-ties-${name}`)])}
        onChange={(name) => change(() => (knight.ties.value = name))}
      />
      {ties === "order" && (
        <DraftField label={t("knight-order")} value={knight.order.value} accept={takeOrder} />
      )}
      <p class="note">{t(`knight-about-${ties}`)}</p>
      <Switch label={t("knight-survey")} {...bound(knight.survey)} />
      <JobReport job={surveyor} retry />
      <Status name={t("knight-stuck-starts")} remark={finding()} />
      {stuckStarts.value.size > 0 && (
        <Button submit onClick={runFromNext}>
          {t("knight-next-stuck")}
        </Button>
      )}
    </>
  );
}
