import type { Job } from "../api/job";
import type { Fault } from "../api/types";
import { t } from "../shared/language";
import { Button } from "./controls";
import { Icon } from "./icons";
import { useReveal } from "./reveal";

/** The library's refusal, or a sentence of the page's own. */
export type Complaint = Fault | string | undefined;

/** What is wrong, the place in the user's text, and how to mend it. */
export function Trouble({ error, id }: { error: Complaint; id?: string }) {
  const { reason, place, help }: Partial<Fault> = typeof error === "object" ? error : { reason: error };
  const box = useReveal<HTMLDivElement>(reason);
  if (error === undefined) return null;
  return (
    <div class="trouble" id={id} role="alert" ref={box}>
      <p class="error">{reason}</p>
      {place && place.before + place.after !== "" && (
        <p class="excerpt">
          {place.before}
          <mark>{place.text || "\u00a0"}</mark>
          {place.after}
        </p>
      )}
      {help && <p class="note">{help}</p>}
    </div>
  );
}

export interface Remark {
  readonly tone: "good" | "bad" | "plain";
  readonly text: string;
}

/** Always in the page, so that a screen reader announces what appears in it. */
export function Status({ name, remark }: { name: string; remark: Remark | undefined }) {
  const box = useReveal<HTMLDivElement>(remark?.text);
  return (
    <div role="status" aria-label={name} class={`status ${remark?.tone ?? "silent"}`} ref={box}>
      {remark && <Icon name={remark.tone} />}
      {remark && <span>{remark.text}</span>}
    </div>
  );
}

type AnyJob = Pick<Job, "slow" | "progress" | "failure" | "cancel" | "errorBesides"> & {
  run(): Promise<unknown>;
};

function Working({ job }: { job: AnyJob }) {
  const { what, fraction, notice } = job.progress.value ?? { what: "" };
  return (
    <div class="working" ref={useReveal<HTMLDivElement>(true)}>
      <span class="note">{what || t("working")}…</span>
      {fraction === undefined ? (
        <progress key="endless" aria-label={t("progress")} />
      ) : (
        <progress key="measured" aria-label={t("progress")} value={fraction} />
      )}
      <Button icon="close" onClick={() => job.cancel()}>
        {t("cancel")}
      </Button>
      {notice && <p class="note">{notice}</p>}
    </div>
  );
}

interface ProgressProps {
  job: AnyJob;
  /** The request's fields whose faults are shown beside their own inputs. */
  besides?: readonly string[];
  /** Offers to ask again after a fault of the machine: for a job that has no button of its own. */
  retry?: boolean;
}

/** A job's progress with the button that stops it, or its failure. */
export function JobReport({ job, besides = [], retry }: ProgressProps) {
  const failure = job.errorBesides(...besides);
  if (job.slow.value) return <Working job={job} />;
  return (
    <>
      <Trouble error={failure} />
      {retry && failure?.status === "error" && <Button onClick={() => job.run()}>{t("try-again")}</Button>}
    </>
  );
}
