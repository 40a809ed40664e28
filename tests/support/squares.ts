import { type Campaign, openCampaign } from "./campaign.ts";
import { serviceClient } from "./people.ts";

/** Precincts a tenth of a degree wide, from west to east. The first two share a county. */
const SQUARES = [
  { pctid_txt: "west", name: "Ward 1", county: "Story", west: -93.7 },
  { pctid_txt: "middle", name: "Ward 2", county: "Story", west: -93.6 },
  { pctid_txt: "east", name: "Ward 1", county: "Marshall", west: -93.5 },
];

export const POINTS = {
  west: [-93.65, 42.05],
  middle: [-93.55, 42.05],
  east: [-93.45, 42.05],
  outside: [-95.93, 41.26],
};

const ZIP_CODES = [
  {
    zip_code: "50010",
    congressional: "4",
    precincts: [
      { pctid_txt: "middle", share: 0.7 },
      { pctid_txt: "west", share: 0.3 },
    ],
  },
  { zip_code: "50158", precincts: [{ pctid_txt: "east", share: 1 }] },
];

function square(west: number, width: number) {
  const [left, right] = [west, west + width].map((degrees) => Math.round(degrees * 1e6));
  return `((${left},42000000),(${right},42000000),(${right},42100000),(${left},42100000))`;
}

/** `shift` moves the precincts east by that many degrees. `counties` leaves the others off the map. */
export async function publishSquares(campaign: Campaign, shift = 0, counties?: string[]) {
  const squares = SQUARES.filter(({ county }) => counties?.includes(county) ?? true);
  const service = await serviceClient(campaign);
  const id = crypto.randomUUID();
  const file = { path: "none", bytes: 0, sha256: "" };
  const map = { id, source: "Squares", vintage: "2026", is_sample: true, tiles: file };
  const rings = [
    ...squares.map(({ pctid_txt, west }) => ["precinct", pctid_txt, square(west + shift, 0.1)]),
    ["state_house", "50", square(-93.7, 0.3)],
  ].map(([kind, code, ring], precedence) => ({ kind, code, ring, precedence }));

  await service.rpc("stage_geography", { map_id: id, rings }).throwOnError();
  await service
    .rpc("publish_geography", {
      map: { ...map, boundaries: file, bounds: [-93.7, 42, -93.4, 42.1] },
      precincts: squares,
      zip_codes: ZIP_CODES,
      ring_count: rings.length,
    })
    .throwOnError();
}

/** A campaign of its own on the squares, all in House district 50. `precincts` has their ids. */
export async function openSquares(driver?: "PGlite" | "PostgreSQL", options = {}) {
  const campaign = await openCampaign(driver, options);
  await publishSquares(campaign);
  const rows = await campaign.query("select pctid_txt, id from public.precincts");
  return { ...campaign, precincts: Object.fromEntries(rows.map((row) => [row.pctid_txt, row.id])) };
}
