const TOKENS = [
  "outside",
  "inactive",
  "developing",
  "active",
  "shade-0",
  "shade-1",
  "shade-2",
  "shade-3",
  "shade-4",
  "pace-far",
  "pace-behind",
  "pace-ahead",
  "town",
  "precinct-line",
  "county-line",
  "street",
  "highway",
  "selected",
  "route",
  "label",
  "halo",
  "door-free",
  "door-waiting",
  "door-knocked",
  "door-canvassed",
  "door-closed",
] as const;

export type MapColor = (typeof TOKENS)[number];

export type Palette = Record<MapColor, string> & { font: string; isDark: boolean };

export const DARK_THEME = "(prefers-color-scheme: dark)";

/** WebGL cannot read CSS, so the map's tokens are looked up for it. */
export function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  const colours = TOKENS.map((token) => [token, style.getPropertyValue(`--map-${token}`).trim()]);
  const [font = ""] = style.fontFamily.replaceAll('"', "").split(",");
  return { ...Object.fromEntries(colours), font, isDark: matchMedia(DARK_THEME).matches };
}
