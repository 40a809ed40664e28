import { fittedSize } from "#domain/accounts/photo.ts";

const JPEG_QUALITY = 0.9;

async function redraw(source: string): Promise<Blob | null> {
  // An <img> obeys the camera's rotation in every browser, which createImageBitmap does not.
  const image = new Image();
  image.src = source;
  await image.decode();

  const { width, height } = fittedSize(image.naturalWidth, image.naturalHeight);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  if (!context) return null;
  // JPEG has no transparency, and would turn it black.
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", JPEG_QUALITY));
}

/**
 * A small, upright JPEG, or null when this browser cannot open the file. Only pixels pass
 * through a canvas, so where and when the picture was taken are left behind.
 */
export async function preparePhoto(file: File): Promise<ArrayBuffer | null> {
  const source = URL.createObjectURL(file);
  const jpeg = await redraw(source).catch(() => null);
  URL.revokeObjectURL(source);
  return jpeg?.arrayBuffer() ?? null;
}
