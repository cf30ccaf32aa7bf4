// The device's camera. It is on only while its picture is on the page.
import { signal } from "@preact/signals";
import { blankCanvas } from "../../shared/surface";

const SIDE = 360;

export type Lens = "waiting" | "on" | "refused" | "missing" | "busy" | "insecure";

export const lens = signal<Lens>("waiting");
/** A camera that faces its user is shown as a mirror would show it. What is sampled is never mirrored. */
export const mirrored = signal(false);
/** The one that was asked for. Any new value starts the camera again. */
export const wanted = signal<{ id?: string }>({});
export const others = signal<readonly string[]>([]);

export const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });

const REFUSALS: Partial<Record<string, Lens>> = {
  NotAllowedError: "refused",
  SecurityError: "refused",
  NotFoundError: "missing",
  NotSupportedError: "missing",
  OverconstrainedError: "missing",
};

async function play(id: string | undefined, off: AbortSignal): Promise<Lens> {
  if (!("mediaDevices" in navigator)) return "insecure";
  const stream = await navigator.mediaDevices.getUserMedia({
    video: id === undefined ? { facingMode: "environment" } : { deviceId: { exact: id } },
  });
  const stop = () => stream.getTracks().forEach((track) => track.stop());
  // The user may leave while the browser is asking.
  if (off.aborted) stop();
  off.throwIfAborted();
  off.addEventListener("abort", stop);
  const [track] = stream.getVideoTracks();
  track?.addEventListener("ended", () => (lens.value = "busy"), { signal: off });
  const { facingMode, deviceId } = track?.getSettings() ?? {};
  mirrored.value = facingMode !== "environment";
  video.srcObject = stream;
  await video.play();
  const devices = await navigator.mediaDevices.enumerateDevices();
  const ids = devices.filter(({ kind }) => kind === "videoinput").map((device) => device.deviceId);
  const own = ids.indexOf(deviceId ?? "");
  others.value = [...ids.slice(own + 1), ...ids.slice(0, Math.max(0, own))];
  return "on";
}

/** Turns the camera on, and gives what turns it off. */
export function turnOn(id: string | undefined): () => void {
  const off = new AbortController();
  lens.value = "waiting";
  void play(id, off.signal)
    .catch((error: unknown) => (error instanceof Error ? REFUSALS[error.name] : undefined) ?? "busy")
    .then((state) => off.signal.aborted || (lens.value = state));
  return () => {
    off.abort();
    video.srcObject = null;
    lens.value = "waiting";
  };
}

/** The middle square of the picture, which is what the page shows. */
export function frame(): ImageData {
  const { videoWidth: width, videoHeight: height } = video;
  const [side, pen] = [Math.min(width, height), blankCanvas(SIDE, SIDE)];
  pen.drawImage(video, (width - side) / 2, (height - side) / 2, side, side, 0, 0, SIDE, SIDE);
  return pen.getImageData(0, 0, SIDE, SIDE);
}
