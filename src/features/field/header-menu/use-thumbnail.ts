import { useEffect, useState } from "react";

const SIDE = 64;

async function drawMiddle(source: string): Promise<string> {
  const image = Object.assign(new Image(), { src: source });
  await image.decode();
  const { naturalWidth: width, naturalHeight: height } = image;
  const side = Math.min(width, height);
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const [left, top] = [(width - side) / 2, (height - side) / 2];
  canvas.getContext("2d")?.drawImage(image, left, top, side, side, 0, 0, SIDE, SIDE);
  return canvas.toDataURL("image/jpeg");
}

/** A picture's middle as a `data:` address, small enough to keep beside the account's initials. */
export function useThumbnail(source: string | null): string | undefined {
  const [drawn, setDrawn] = useState<{ source: string; thumbnail: string }>();
  useEffect(() => {
    if (!source) return;
    drawMiddle(source).then(
      (thumbnail) => setDrawn({ source, thumbnail }),
      () => undefined,
    );
  }, [source]);
  return drawn?.source === source ? drawn.thumbnail : undefined;
}
