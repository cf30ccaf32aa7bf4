// The steps of a solution by the Kvant method, short enough for a link: `0.4.UL,3.9.P2.U.R2 D …`.
import type { CubeStage } from "../api/types";
import { MOVE, inverted, movesOf } from "./stickers";

const EDGES = ["FR", "UR", "BR", "DR", "DF", "FL", "UF"];
const CORNERS = ["UFR", "UBR", "DBR", "DFR", "DFL", "UFL"];

/** The method's stages in their order, each with the pieces that it works on. */
export const STAGES = [
  { name: "column", pieces: ["DBL", "DL", "DB", "BL", "UBL", "UL", "UB"] },
  { name: "orient-edges", pieces: EDGES },
  { name: "place-edges", pieces: EDGES },
  { name: "place-corners", pieces: CORNERS },
  { name: "twist-corners", pieces: CORNERS },
] as const;

const PART = `\\.(?:${MOVE}(?: ${MOVE}){0,29})?`;
const STEP = `[0-4]\\.\\d{1,2}\\.[A-Z0-9 ]{0,40}(?:${PART}${PART})?`;
export const STEPS = new RegExp(`^(?:${STEP}(?:,${STEP}){0,99})?$`);

/** Set-up S and operation P make S P S′. */
export type Parts = Record<"setup" | "operation" | "undoing", readonly string[]>;

export interface Step {
  readonly stage: number;
  /** The number of moves before it. */
  readonly first: number;
  readonly length: number;
  /** The operation that it takes from the table. */
  readonly operation?: string;
  /** The pieces that it is for, if it is no operation. */
  readonly pieces: readonly string[];
  /** Its operation as it is done here, where that is known. */
  readonly parts?: Parts;
}

export function writeSteps(stages: readonly CubeStage[]): string {
  const written = stages.flatMap(({ steps }, stage) =>
    steps.map(({ moves, operation, pieces, setup = "", variant = "" }) => {
      const aim = operation === undefined ? [pieces.join(" ")] : [operation, setup, variant];
      return [stage, movesOf(moves).length, ...aim].join(".");
    }),
  );
  return written.join(",");
}

/** @param first the number of moves before the solution */
export function readSteps(text: string, first: number): Step[] {
  return text
    .split(",")
    .filter(Boolean)
    .map((step) => {
      const [stage, length, aim = "", before = "", variant = ""] = step.split(".");
      const place = { stage: Number(stage), first, length: Number(length) };
      first += place.length;
      if (!/\d/.test(aim)) return { ...place, pieces: aim.split(" ").filter(Boolean) };
      const setup = movesOf(before);
      const parts = { setup, operation: movesOf(variant), undoing: inverted(setup) };
      return { ...place, pieces: [], operation: aim, parts: variant ? parts : undefined };
    });
}
