import type { Job } from "../api/job";
import { Button } from "./controls";

/** The progress of a job that has run for a while, and the button that stops it. */
export function Working({ job }: { job: Job }) {
  if (!job.slow.value) return null;
  const { what, fraction, notice } = job.progress.value ?? { what: "" };
  return (
    <div class="working">
      <span class="note">{what || "Working"}…</span>
      {fraction === undefined ? (
        <progress key="endless" aria-label="Progress" />
      ) : (
        <progress key="measured" aria-label="Progress" value={fraction} />
      )}
      <Button icon="close" onClick={() => job.cancel()}>
        Cancel
      </Button>
      {notice && <p class="note">{notice}</p>}
    </div>
  );
}
