import type { Locator, Page } from "@playwright/test";

/** Red, green and blue. */
export type Colour = [number, number, number];

export type Picture = { width: number; height: number; at(x: number, y: number): Colour };

export function mapCanvas(page: Page): Locator {
  return page.locator("canvas.maplibregl-canvas");
}

/** What is on the screen, which a query of the map's features does not tell. */
export async function photographMap(page: Page): Promise<Picture> {
  const png = (await mapCanvas(page).screenshot()).toString("base64");
  const { width, height, base64 } = await page.evaluate(async (encoded) => {
    const image = new Image();
    image.src = `data:image/png;base64,${encoded}`;
    await image.decode();
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context?.drawImage(image, 0, 0);
    const reader = new FileReader();
    reader.readAsDataURL(new Blob([context?.getImageData(0, 0, width, height).data ?? ""]));
    await new Promise((resolve) => reader.addEventListener("load", resolve));
    return { width, height, base64: String(reader.result).split(",")[1] ?? "" };
  }, png);

  const pixels = Buffer.from(base64, "base64");
  const at = (x: number, y: number): Colour => {
    const start = (y * width + x) * 4;
    return [pixels[start] ?? 0, pixels[start + 1] ?? 0, pixels[start + 2] ?? 0];
  };
  return { width, height, at };
}

export async function mapColour(page: Page, token: string): Promise<Colour> {
  const hex = await page.evaluate(
    (name) => getComputedStyle(document.documentElement).getPropertyValue(name),
    `--map-${token}`,
  );
  return [...Buffer.from(hex.slice(1, 7), "hex")] as Colour;
}

export function isNear(one: Colour, other: Colour, tolerance = 14): boolean {
  return one.every((channel, index) => Math.abs(channel - (other[index] ?? 0)) <= tolerance);
}

/** The part of the map, from 0 to 1, that has one of its colours. */
export async function shareOf(page: Page, token: string, tolerance?: number): Promise<number> {
  const [{ width, height, at }, colour] = [await photographMap(page), await mapColour(page, token)];
  let count = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) count += Number(isNear(at(x, y), colour, tolerance));
  }
  return count / (width * height);
}
