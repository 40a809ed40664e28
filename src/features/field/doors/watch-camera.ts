const LOOK_EVERY_MS = 100;

/** Shows the rear camera in `video`, and reports each QR code in view until `signal` aborts. */
export async function watchCamera(
  video: HTMLVideoElement,
  signal: AbortSignal,
  onRead: (text: string) => void,
): Promise<void> {
  const { QRCanvas, rearCamera } = await import("qr/dom.js");
  if (signal.aborted) return;
  const camera = await rearCamera(video);
  try {
    const canvas = new QRCanvas();
    while (!signal.aborted) {
      // At the camera's own size, since the preview is cropped.
      const text = await camera.readFrame(canvas, true);
      if (typeof text === "string" && !signal.aborted) onRead(text);
      await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
    }
  } finally {
    camera.stop();
  }
}
