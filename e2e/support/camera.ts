import type { Page } from "@playwright/test";
import { encode } from "uqr";

/** Big-endian TIFF, as a camera writes it: turn a quarter clockwise, taken at 42° 30′ N. */
const EXIF = [
  "457869660000 4d4d002a00000008",
  "0002 011200030000000100060000 882500040000000100000026 00000000",
  "0002 00010002000000024e000000 000200050000000300000044 00000000",
  "0000002a00000001 0000001e00000001 0000000000000001",
];

/** 1200 by 800: red on the left, and on the right nothing, which JPEG stores as black. */
export async function halfRedPicture(page: Page, mimeType: string) {
  const address = await page.evaluate((type) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1200, height: 800 });
    Object.assign(canvas.getContext("2d"), { fillStyle: "red" }).fillRect(0, 0, 600, 800);
    return canvas.toDataURL(type);
  }, mimeType);
  return { name: "picture", mimeType, buffer: Buffer.from(address.split(",")[1], "base64") };
}

/** The same from a phone held upright, whose left is therefore its top. */
export async function cameraPhoto(page: Page) {
  const { buffer, ...file } = await halfRedPicture(page, "image/jpeg");
  const exif = Buffer.from(EXIF.join("").replaceAll(" ", ""), "hex");
  const marker = Buffer.from([0xff, 0xe1, 0, exif.length + 2]);
  return {
    ...file,
    buffer: Buffer.concat([buffer.subarray(0, 2), marker, exif, buffer.subarray(2)]),
  };
}

/** A picture's size, and the colours of its top right and bottom left corners, as 0 or 1 a channel. */
export function lookAt(page: Page, picture: Buffer) {
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const { width, height } = image;
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(image, 0, 0);
      const corners = [
        [width - 9, 9],
        [9, height - 9],
      ].map(([x, y]) =>
        [...context.getImageData(x, y, 1, 1).data.slice(0, 3)].map((level) => level >> 7).join(""),
      );
      return { width, height, corners };
    },
    [...picture],
  );
}

/**
 * From now on the page's camera films this text's QR code, askew and in poor light.
 * `globalThis.camera` is its latest stream.
 */
export function holdUpQrCode(page: Page, text: string) {
  return page.evaluate(
    (rows) => {
      globalThis.heldUp = rows;
      navigator.mediaDevices.getUserMedia = async () => {
        const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
        const context = canvas.getContext("2d");
        setInterval(() => {
          context.reset();
          Object.assign(context, { fillStyle: "#bbb" }).fillRect(0, 0, 640, 480);
          context.fillStyle = "#333";
          context.setTransform(7, 1, -1, 7, 215, 100);
          for (const [y, row] of globalThis.heldUp.entries()) {
            for (const [x, isDark] of row.entries()) if (isDark) context.rect(x, y, 1, 1);
          }
          context.fill();
        }, 100);
        globalThis.camera = canvas.captureStream();
        return globalThis.camera;
      };
    },
    encode(text, { ecc: "M", border: 0 }).data,
  );
}
