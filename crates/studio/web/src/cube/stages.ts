// The steps of a solution by the Kvant method, short enough for a link: `0.4.UL,3.9.P2`.
import type { CubeStage } from "../api/types";
import { movesOf } from "./stickers";

/** The title of each stage, in the method's order. */
export const STAGES = [
  "Build the column",
  "Orient the edges",
  "Place the edges",
  "Place the corners",
  "Twist the corners",
];

const STEP = "[0-4]\\.\\d{1,2}\\.[A-Z0-9 ]{0,40}";
export const STEPS = new RegExp(`^(?:${STEP}(?:,${STEP}){0,99})?$`);

export interface Step {
  readonly stage: number;
  readonly length: number;
  /** The operation that it takes from the table, or else the pieces that it is for. */
  readonly aim: string;
}

export function writeSteps(stages: readonly CubeStage[]): string {
  const written = stages.flatMap(({ steps }, stage) =>
    steps.map(
      ({ moves, operation, pieces }) => `${stage}.${movesOf(moves).length}.${operation ?? pieces.join(" ")}`,
    ),
  );
  return written.join(",");
}

export function readSteps(text: string): Step[] {
  return text
    .split(",")
    .filter(Boolean)
    .map((step) => {
      const [stage, length, aim = ""] = step.split(".");
      return { stage: Number(stage), length: Number(length), aim };
    });
}
