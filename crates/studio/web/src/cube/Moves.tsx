import { counted, range } from "../shared/lists";
import { spelt } from "./labels";
import { STAGES } from "./stages";
import { cube, moves, ownCount, player, steps } from "./state";

/** Some of the moves, each a button that goes to the cube after it. The transport does the same for a keyboard. */
function Run({ first, length }: { first: number; length: number }) {
  const step = cube.step.value;
  return (
    <div class="moves">
      {moves.value.slice(first, first + length).map((move, index) => {
        const place = first + index + 1;
        return (
          <button
            key={place}
            type="button"
            tabIndex={-1}
            class={place < step ? "done" : undefined}
            aria-current={place === step || undefined}
            onClick={() => player.seek(place)}
          >
            {spelt(move, cube.notation.value)}
          </button>
        );
      })}
    </div>
  );
}

/** The solution move by move, and stage by stage if it has stages. */
export function Solution() {
  let first = ownCount.value;
  if (cube.solution.value === "") return null;
  const placed = steps.value.map((step) => ({ ...step, first: (first += step.length) - step.length }));
  return (
    <div class="solution" role="group" aria-label="Solution">
      {placed.length === 0 && <Run first={first} length={Infinity} />}
      {placed.length > 0 &&
        range(STAGES.length).map((stage) => {
          const own = placed.filter((step) => step.stage === stage);
          const turns = own.reduce((sum, { length }) => sum + length, 0);
          return (
            <section key={stage}>
              <h3>
                {stage + 1}. {STAGES[stage]}
                <span class="note">{turns > 0 ? counted(turns, "turn") : "done already"}</span>
              </h3>
              {own.map(({ first, length, aim }) => (
                <div class="step" key={first}>
                  <Run first={first} length={length} />
                  <span class="note">{/\d/.test(aim) ? aim : spelt(aim, cube.notation.value)}</span>
                </div>
              ))}
            </section>
          );
        })}
    </div>
  );
}
