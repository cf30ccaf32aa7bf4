import { t } from "../shared/language";
import { Button } from "../ui/controls";
import { spelt } from "./labels";
import { currentStep } from "./lesson";
import { showRow } from "./Operations";
import { STAGES, type Parts, type Step } from "./stages";
import { cube, moves, ownCount, player, steps } from "./state";

/** Some of the moves, each a button that goes to the cube after it. The transport does the same for a keyboard. */
function Run({ first, length }: { first: number; length: number }) {
  const done = player.done.value;
  return (
    <div class="moves">
      {moves.value.slice(first, first + length).map((move, index) => (
        <button
          key={first + index}
          type="button"
          tabIndex={-1}
          class={first + index < done ? "done" : undefined}
          aria-current={first + index === done ? "step" : undefined}
          onClick={() => player.seek(first + index + 1)}
        >
          {spelt(move, cube.notation.value)}
        </button>
      ))}
    </div>
  );
}

function Operation({ step, name, parts }: { step: Step; name: string; parts: Parts }) {
  const rows = (["setup", "operation", "undoing"] as const).filter((part) => parts[part].length > 0);
  const own = moves.value.slice(step.first, step.first + step.length);
  // Where turns of one face meet they are made as one, and then the parts are not the moves that are played.
  const joined = rows.flatMap((part) => parts[part]).join() !== own.join();
  let next = step.first;
  return (
    <dl class="parts">
      {rows.map((part) => (
        <div key={part}>
          <dt class="note">{t(`cube-part-${part}`, { name })}</dt>
          <dd>
            {joined ? (
              spelt(parts[part].join(" "), cube.notation.value)
            ) : (
              <Run first={(next += parts[part].length) - parts[part].length} length={parts[part].length} />
            )}
          </dd>
        </div>
      ))}
      {joined && (
        <div>
          <dt class="note">{t("cube-joined")}</dt>
          <dd>
            <Run {...step} />
          </dd>
        </div>
      )}
    </dl>
  );
}

function StepView({ step }: { step: Step }) {
  const { operation: name, parts, pieces } = step;
  const named = pieces.map((piece) => spelt(piece, cube.notation.value)).join(", ");
  return (
    <div class="step">
      {named && <p class="note">{t("cube-step-pieces", { pieces: named })}</p>}
      {name !== undefined && parts ? <Operation step={step} name={name} parts={parts} /> : <Run {...step} />}
      {name !== undefined && (
        <div class="line">
          <span class="note">{t("cube-variant")}</span>
          <Button onClick={() => showRow(name)}>{t("cube-in-table", { name })}</Button>
        </div>
      )}
    </div>
  );
}

function Lesson() {
  return STAGES.map(({ name }, stage) => {
    const own = steps.value.filter((step) => step.stage === stage);
    const turns = own.reduce((sum, { length }) => sum + length, 0);
    return (
      <section key={name} class={currentStep.value?.stage === stage ? "current" : undefined}>
        <h3>
          {stage + 1}. {t(`cube-stage-${name}`)}
          <span class="note">{t("cube-stage-turns", { turns })}</span>
        </h3>
        <p>{t(`cube-goal-${name}`)}</p>
        {own.map((step) => (
          <StepView key={step.first} step={step} />
        ))}
      </section>
    );
  });
}

/** The solution move by move, and stage by stage if it has stages. */
export function Solution() {
  if (cube.solution.value === "") return null;
  return (
    <div class="solution" role="group" aria-label={t("cube-solution-moves")}>
      {steps.value.length > 0 ? <Lesson /> : <Run first={ownCount.value} length={Infinity} />}
    </div>
  );
}
