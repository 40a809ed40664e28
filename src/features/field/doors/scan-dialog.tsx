import { useEffect, useEffectEvent, useRef, useState } from "react";
import { Dialog } from "#ui/dialog.tsx";
import { Notice } from "#ui/notice.tsx";

declare const BarcodeDetector: {
  new (options: {
    formats: string[];
  }): {
    detect(video: HTMLVideoElement): Promise<Array<{ rawValue: string }>>;
  };
};

const LOOK_EVERY_MS = 200;

const NO_CAMERA = "The camera could not be used. Allow it in the browser, or type the code.";
const NOT_A_TURF = "That QR code is not a turf's.";

export function canScan(): boolean {
  return "BarcodeDetector" in globalThis && "mediaDevices" in navigator;
}

/** Only the code is taken from the link, which is never opened. */
function codeIn(link: string): string | null {
  return /\/doors\?code=([\w-]+)/.exec(link)?.[1] ?? null;
}

async function watch(video: HTMLVideoElement, signal: AbortSignal, onRead: (text: string) => void) {
  const detector = new BarcodeDetector({ formats: ["qr_code"] });
  const camera = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: "environment" },
  });
  try {
    if (signal.aborted) return;
    video.srcObject = camera;
    await video.play();
    while (!signal.aborted) {
      const [found] = await detector.detect(video);
      if (found && !signal.aborted) onRead(found.rawValue);
      await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
    }
  } finally {
    for (const track of camera.getTracks()) track.stop();
  }
}

function Viewfinder({ onCode }: { onCode(code: string): void }) {
  const video = useRef<HTMLVideoElement>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const read = useEffectEvent((text: string) => {
    const code = codeIn(text);
    if (code) onCode(code);
    else setProblem(NOT_A_TURF);
  });

  useEffect(() => {
    const closing = new AbortController();
    watch(video.current as HTMLVideoElement, closing.signal, read).catch(() => {
      if (!closing.signal.aborted) setProblem(NO_CAMERA);
    });
    return () => closing.abort();
  }, []);

  return (
    <>
      {problem && <Notice tone="alert">{problem}</Notice>}
      {problem !== NO_CAMERA && (
        <video
          ref={video}
          muted
          playsInline
          className="aspect-square w-full rounded-control bg-sunken object-cover"
        />
      )}
    </>
  );
}

export function ScanDialog({ onCode, onClose }: { onCode(code: string): void; onClose(): void }) {
  return (
    <Dialog
      title="Scan a turf code"
      description="Point the camera at your captain's QR code."
      onClose={onClose}
    >
      <Viewfinder onCode={onCode} />
    </Dialog>
  );
}
