import { useEffect, useEffectEvent, useRef, useState } from "react";
import { Dialog } from "#ui/dialog.tsx";
import { Notice } from "#ui/notice.tsx";
import { watchCamera } from "./watch-camera.ts";

const REFUSED = "The camera is not allowed. Allow it in the browser's settings, or type the code.";
const NO_CAMERA = "No camera could be used. Close this and type the code.";
const NOT_A_TURF = "That QR code is not a turf's.";

export function canScan(): boolean {
  return "mediaDevices" in navigator;
}

/** Only the code is taken from the link, which is never opened. */
function codeIn(link: string): string | null {
  return /\/doors\?code=([\w-]+)/.exec(link)?.[1] ?? null;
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
    watchCamera(video.current as HTMLVideoElement, closing.signal, read).catch((error: Error) => {
      if (!closing.signal.aborted)
        setProblem(error.name === "NotAllowedError" ? REFUSED : NO_CAMERA);
    });
    return () => closing.abort();
  }, []);

  return (
    <>
      {problem && <Notice tone="alert">{problem}</Notice>}
      {(!problem || problem === NOT_A_TURF) && (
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
