import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../shared/language";
import { at, range } from "../../shared/lists";
import { ARROWS } from "../../shared/squares";
import { COLOURS } from "../labels";
import { neighbours, type Face } from "../stickers";
import { moved, within } from "./grid";
import { lens, mirrored, turnOn, video, wanted } from "./lens";
import { change, corners, shot, source } from "./scanning";

const line = (...points: (readonly [number, number])[]) =>
  points
    .map((point) => within(corners.value, ...point))
    .map(({ x, y }) => `${100 * x},${100 * y}`)
    .join(" ");

const ROUND = [
  [0, 0],
  [3, 0],
  [3, 3],
  [0, 3],
] as const;

/** As in the entry by hand, its sides have the colours of the centres round the face. */
function Grid({ face }: { face: Face }) {
  const centre = within(corners.value, 1.5, 1.5);
  const bars = [1, 2].flatMap((step) => [line([step, 0], [step, 3]), line([0, step], [3, step])]);
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <path class="outside" d={`M0,0H100V100H0z M${line(...ROUND)}z`} />
      {["under", "over"].map((layer) => (
        <path key={layer} class={layer} d={bars.map((bar) => `M${bar}`).join("")} />
      ))}
      <polygon class="rim" points={line(...ROUND)} />
      {neighbours(face).map((other, side) => (
        <polyline
          key={side}
          points={line(at(ROUND, side), at(ROUND, (side + 1) % 4))}
          stroke={COLOURS[other].fill}
        />
      ))}
      <circle cx={100 * centre.x} cy={100 * centre.y} r="2.5" fill={COLOURS[face].fill} />
    </svg>
  );
}

const NUDGE = 0.01;

function Handle({ index }: { index: number }) {
  const { x, y } = at(corners.value, index);
  const move = (x: number, y: number) => change({ corners: moved(corners.value, index, { x, y }) });
  return (
    <button
      type="button"
      class="handle"
      style={{ left: `${100 * x}%`, top: `${100 * y}%` }}
      aria-label={t("scan-corner", { number: index + 1 })}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={({ currentTarget, pointerId, clientX, clientY }) => {
        const box = currentTarget.parentElement?.getBoundingClientRect();
        if (box && currentTarget.hasPointerCapture(pointerId))
          move((clientX - box.left) / box.width, (clientY - box.top) / box.height);
      }}
      onKeyDown={(event) => {
        const arrow = ARROWS[event.key];
        if (!arrow) return;
        event.preventDefault();
        move(x + NUDGE * arrow[0], y + NUDGE * arrow[1]);
      }}
    />
  );
}

/** The camera's picture or a photo, under the grid. */
export function Viewfinder({ face }: { face: Face }) {
  const isLive = source.value === "camera";
  const picture = isLive ? video : shot.value.photo?.canvas;
  const holder = useRef<HTMLDivElement>(null);
  const request = wanted.value;
  useLayoutEffect(() => holder.current?.replaceChildren(...(picture ? [picture] : [])), [picture]);
  useLayoutEffect(() => (isLive ? turnOn(request.id) : undefined), [isLive, request]);
  const isMirror = isLive && lens.value === "on" && mirrored.value;
  return (
    <div class="viewfinder">
      <div class={isMirror ? "square mirror" : "square"} role="group" aria-label={t("scan-view")}>
        <div ref={holder} />
        <Grid face={face} />
        {!isLive && picture && range(4).map((index) => <Handle key={index} index={index} />)}
      </div>
    </div>
  );
}
