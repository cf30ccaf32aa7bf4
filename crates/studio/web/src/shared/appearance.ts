import { computed, effect, signal } from "@preact/signals";
import { at } from "./lists";
import { keep, recall } from "./storage";

function media(query: string) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => (matches.value = list.matches));
  return matches;
}

export const reducedMotion = media("(prefers-reduced-motion: reduce)");

/** A phone, upright or on its side. styles/phone.css has the same bounds. */
export const narrow = media("(max-width: 56rem), (max-height: 30rem)");
export const touch = media("(pointer: coarse)");

const systemDark = media("(prefers-color-scheme: dark)");
const chosen = signal(recall("theme"));

export const dark = computed(() => (chosen.value === undefined ? systemDark.value : chosen.value === "dark"));

/** Choosing the system's own theme goes back to following the system. */
export function switchTheme(): void {
  const theme = dark.value ? "light" : "dark";
  chosen.value = (theme === "dark") === systemDark.value ? undefined : theme;
  keep("theme", chosen.value);
}

effect(() => {
  document.documentElement.style.colorScheme = dark.value ? "dark" : "light";
});

/** Canvases are drawn again when the page's font has arrived. */
const fontLoaded = signal(false);
void document.fonts.load("600 1em Inter").then(() => (fontLoaded.value = true));

export const canvasFont = (pixels: number, weight = 600) =>
  `${weight} ${pixels}px ${fontLoaded.value ? "Inter, " : ""}sans-serif`;

/** The colours of both boards. Blue and orange carry meaning, and never without a shape beside them. */
export const boardColours = computed(() =>
  dark.value
    ? {
        light: "#4b5468",
        dark: "#394153",
        hole: "#12151c",
        ink: "#eef1f7",
        label: "#98a1b5",
        accent: "#8ab0ff",
        signal: "#ffb547",
        paper: "#1a1e28",
        rim: "#282e3c",
        rimInk: "#aab3c6",
        slab: "#0f1218",
        wall: "#1c202b",
        line: (ink: string) => `color-mix(in srgb, ${ink} 55%, white)`,
      }
    : {
        light: "#f6eedd",
        dark: "#dcc9a6",
        hole: "#4a4540",
        ink: "#22252d",
        label: "#686357",
        accent: "#2456d6",
        signal: "#c25400",
        paper: "#fffdf8",
        rim: "#c4ad84",
        rimInk: "#43381f",
        slab: "#97805a",
        wall: "#5b544c",
        line: (ink: string) => ink,
      },
);

export type Rgb = readonly [number, number, number];

/** The colour at `part` (0 to 1) of the way through evenly spaced stops. */
export function blend(stops: readonly Rgb[], part: number): Rgb {
  const place = Math.max(0, Math.min(1, part)) * (stops.length - 1);
  const index = Math.min(stops.length - 2, Math.floor(place));
  const [from, to] = [at(stops, index), at(stops, index + 1)];
  const mix = (channel: 0 | 1 | 2) =>
    Math.round(from[channel] + (to[channel] - from[channel]) * (place - index));
  return [mix(0), mix(1), mix(2)];
}

export const css = (colour: Rgb) => `rgb(${colour.join(" ")})`;
